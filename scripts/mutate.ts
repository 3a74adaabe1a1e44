// Measures the stage tests: how many small changes to each solution do they notice?
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Instrumenter } from "@stryker-mutator/instrumenter";
import { stringify } from "yaml";
import * as z from "zod";
import { filesAfter } from "../src/check/cases.ts";
import { inBatches, runInOneSandbox } from "../src/check/run-cases.ts";
import { findStage, type Stage } from "../src/course/course.ts";
import { loadCourse, readYaml } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { createJob } from "../src/harness/job.ts";

const targetPercent = 95;

const survivorsSchema = z.array(
  z.strictObject({
    file: z.string(),
    line: z.string(),
    mutant: z.string(),
    reason: z.string().min(1),
  }),
);

interface Mutant {
  file: string;
  /** The text of the line where the change starts, which outlasts its number. */
  line: string;
  mutant: string;
  source: string;
}

const course = loadCourse(packageRoot);
const oneLine = (code: string): string => code.replace(/\s+/g, " ").slice(0, 70).trim();
const keyOf = ({ file, line, mutant }: Omit<Mutant, "source">): string => file + line + mutant;

async function listMutants(file: string): Promise<Mutant[]> {
  const content = course.solutions[file] ?? "";
  const lines = content.split("\n");
  const offset = ({ line, column }: { line: number; column: number }): number =>
    lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);

  const silent = new Proxy({}, { get: () => () => false });
  const { mutants } = await new Instrumenter(silent as never).instrument(
    [{ name: file, content, mutate: true }],
    { plugins: null, legacyDecorators: false, excludedMutations: [], ignorers: [] },
  );
  return mutants.map(({ location, replacement, mutatorName }) => {
    const [start, end] = [offset(location.start), offset(location.end)];
    // Without brackets, a changed operator could bind to its neighbours in another way.
    const text = mutatorName === "LogicalOperator" ? `(${replacement})` : replacement;
    return {
      file,
      line: lines[location.start.line]?.trim() ?? "",
      mutant: `${oneLine(content.slice(start, end))} → ${oneLine(replacement)}`,
      source: content.slice(0, start) + text + content.slice(end),
    };
  });
}

async function findSurvivors(stage: Stage, mutants: Mutant[]): Promise<Mutant[]> {
  const solution = filesAfter(course, stage);
  const loopLimitSeconds = Number(process.env.WORKSHOP_TEST_LIMIT) || undefined;
  const batches = inBatches(mutants).map(async (batch) => {
    const versions = [
      ...batch.map(({ file, source }) => ({ ...solution, [file]: source })),
      solution,
    ];
    const reports = await runInOneSandbox(
      versions.map((files) => createJob(course, stage, files, { bail: true, loopLimitSeconds })),
    );
    // The solution runs last, to show that no mutant died of what another left behind.
    const control = reports.at(-1);
    if (control?.status !== "passed") {
      const cause = control?.error ?? control?.tests.find(({ status }) => status === "failed");
      throw new Error(`The solution of ${stage.id} did not pass: ${JSON.stringify(cause)}`);
    }
    return batch.filter((_, index) => reports[index]?.status === "passed");
  });
  return (await Promise.all(batches)).flat();
}

const names = process.argv.slice(2);
for (const stage of names.length > 0 ? names.map((n) => findStage(course, n)) : course.stages) {
  const path = `stages/${stage.id}/survivors.yaml`;
  const listed = existsSync(join(packageRoot, path))
    ? readYaml(packageRoot, path, survivorsSchema)
    : [];
  const mutants = (await Promise.all(stage.files.map(listMutants))).flat();
  const survivors = await findSurvivors(stage, mutants);
  const unexplained = survivors.filter((found) => !listed.map(keyOf).includes(keyOf(found)));
  const outdated = listed.filter((entry) => !survivors.map(keyOf).includes(keyOf(entry)));

  const killed = mutants.length - survivors.length;
  const percent = (100 * killed) / mutants.length;
  console.log(
    `${stage.id}: ${killed} of ${mutants.length} mutants killed (${percent.toFixed(1)}%)`,
  );
  if (unexplained.length > 0) {
    const entries = unexplained.map(({ source, ...entry }) => ({ ...entry, reason: "" }));
    console.log(
      `Add a test for each of these, or give its reason in ${path}:\n${stringify(entries)}`,
    );
  }
  if (outdated.length > 0) console.log(`Remove these from ${path}:\n${stringify(outdated)}`);
  if (percent < targetPercent || unexplained.length + outdated.length > 0) process.exitCode = 1;
}
