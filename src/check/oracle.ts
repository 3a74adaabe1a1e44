import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Course } from "../course/course.ts";
import { packageRoot } from "../course/package-root.ts";
import type { StageReport } from "../harness/report.ts";
import { packageSettings } from "../hosts/course-packages.ts";
import type { Case } from "./cases.ts";
import type { Problem } from "./problem.ts";
import { patientSeconds } from "./run-cases.ts";

interface VitestFile {
  name: string;
  message: string;
  assertionResults: {
    ancestorTitles: string[];
    title: string;
    status: string;
    failureMessages: string[];
  }[];
}

/** Runs each case in a workspace of its own, on real Vitest, real Node and native libSQL. */
async function runVitest(course: Course, cases: Case[]): Promise<(VitestFile | undefined)[]> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "workshop-check-")));
  try {
    const modules = join(packageRoot, "node_modules");
    await symlink(modules, join(folder, "node_modules"), "junction");
    for (const [index, { files }] of cases.entries()) {
      for (const [path, text] of Object.entries({ ...files, ...course.given, ...course.tests })) {
        const target = join(folder, `case-${index}`, path);
        await mkdir(dirname(target), { recursive: true });
        await writeFile(target, text);
      }
    }
    const testFiles = cases.map(({ stage }, index) => `case-${index}/${stage.testFile}`);
    const limit = patientSeconds * 1000;
    // Every case has its own copy of the code, so only the packages are shared between them.
    const test = { include: testFiles, isolate: false, testTimeout: limit, hookTimeout: limit };
    const config = `export default ${JSON.stringify({ cacheDir: "cache", test })};`;
    await writeFile(join(folder, "vitest.config.mjs"), config);

    const command = [join(modules, "vitest/vitest.mjs"), "run", "--reporter=json"];
    const vitest = spawn(process.execPath, [...command, "--outputFile=results.json"], {
      cwd: folder,
      env: {
        ...process.env,
        ...packageSettings,
        WORKSHOP_SEED: "1",
      },
      stdio: "ignore",
    });
    await once(vitest, "close");
    const json = await readFile(join(folder, "results.json"), "utf8");
    const { testResults } = JSON.parse(json) as { testResults: VitestFile[] };
    return testFiles.map((path) =>
      testResults.find(({ name }) => resolve(name) === join(folder, path)),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function differences({ tests }: StageReport, file: VitestFile | undefined): string[] {
  const results = file?.assertionResults ?? [];
  if (results.length !== tests.length) {
    return [
      `Vitest found ${results.length} tests, the harness ${tests.length}. ${file?.message ?? ""}`,
    ];
  }
  return results.flatMap(({ ancestorTitles, title, status, failureMessages }, index) => {
    const name = [...ancestorTitles, title].join(" > ");
    const ours = tests[index];
    if (ours?.name !== name) return [`Vitest's "${name}" is "${ours?.name}" in the harness.`];
    // When a beforeAll hook throws, Vitest fails the file and calls its tests skipped.
    if ((status === "passed") === (ours.status === "passed")) return [];
    const cause = ours.message ?? failureMessages[0]?.split("\n")[0] ?? file?.message;
    return [`"${name}" ${status} in Vitest and ${ours.status} in the harness: ${cause}`];
  });
}

/** Where the harness and real Vitest disagree, test by test. */
export async function disagreements(
  course: Course,
  runs: { subject: Case; report: StageReport }[],
): Promise<Problem[]> {
  // Vitest has no way out of an endless loop, and waits out every promise that never settles.
  const finished = runs.filter(({ report }) => !report.cause);
  if (finished.length === 0) return [];
  const files = await runVitest(
    course,
    finished.map(({ subject }) => subject),
  );
  return finished.flatMap(({ subject, report }, index) =>
    differences(report, files[index]).map((message) => ({
      file: subject.source,
      message: `On ${subject.label}: ${message}`,
    })),
  );
}
