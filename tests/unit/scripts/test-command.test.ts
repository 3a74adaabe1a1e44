import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { changedFiles, filesNamed } from "../../../scripts/test/files.ts";
import { planJobs } from "../../../scripts/test/plan.ts";
import { stepNames, steps } from "../../../scripts/test/steps.ts";

const root = mkdtempSync(join(tmpdir(), "test-command-"));
afterAll(() => rmSync(root, { recursive: true }));

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}
const author = ["-c", "user.name=Made up", "-c", "user.email=made-up@example.invalid"];
const git = (...args) =>
  execFileSync("git", [...author, "-c", "commit.gpgsign=false", ...args], { cwd: root });

write({
  "src/deep.ts": "",
  "src/near.ts": 'import "./deep.ts";',
  "src/far.ts": 'import "./near.ts";',
  "src/cli/hint.ts": "",
  "docs/old.md": "",
  "stages/01-a/lesson.mdx": "",
  "solutions/src/01-a.ts": "",
  "tests/unit/near.test.ts": 'import "../../src/near.ts";',
  "tests/unit/far.test.ts": 'import "../../src/far.ts";',
  "tests/cli/workspace.test.ts": 'workshop(["hint"]);',
  "tests/browser/page.test.ts": 'import "../../src/deep.ts";',
});
git("init", "--quiet", "--initial-branch=main");
git("add", ".");
git("commit", "--quiet", "--message=Start");

const stages = () =>
  ["01-a", "02-b", "03-c"].map((id, index) => ({
    id,
    number: index + 1,
    testFile: `tests/stages/${id}.test.ts`,
    files: [`src/${id}.ts`],
  }));

async function plan(files, named = []) {
  const jobs = await planJobs({ root, steps: named, files, stages });
  return Object.fromEntries(jobs.map(({ step, args }) => [step, args.join(" ")]));
}

test("with nothing named, every step runs on everything", async () => {
  const jobs = await plan(undefined);
  expect(Object.keys(jobs)).toEqual(stepNames);
  expect(new Set(Object.values(jobs))).toEqual(new Set([".", ""]));
});

test("only the browser and release steps build the site, and lint builds nothing", () => {
  expect(stepNames.filter((name) => steps[name].needs === "site")).toEqual([
    "browser",
    "linux",
    "release",
  ]);
  expect(steps.lint.needs).toBe("packages");
});

test("a source file gets its nearest quick tests, and slow ones only when asked", async () => {
  expect(await plan(["src/deep.ts"])).toEqual({
    format: "src/deep.ts",
    lint: "src/deep.ts",
    types: "",
    unit: "tests/unit/near.test.ts",
  });
  expect(await plan(["src/deep.ts"], ["browser"])).toEqual({
    browser: "tests/browser/page.test.ts",
  });
  expect(await plan(["tests/browser/page.test.ts"])).toHaveProperty("browser");
  expect(await plan(["src/cli/hint.ts"])).toHaveProperty("cli", "tests/cli/workspace.test.ts");
});

test("a deleted file is not linted, but types are checked without it", async () => {
  expect(await plan(["src/gone.ts"])).toEqual({ types: "" });
});

test("a stage is checked in full, and many stages or a shared file quickly", async () => {
  const files = filesNamed(root, "1", stages);
  expect(files).toEqual(["solutions/src/01-a.ts", "stages/01-a/lesson.mdx"]);
  expect((await plan(files)).course).toBe("--stage 01-a");
  const three = stages().map(({ testFile }) => testFile);
  expect((await plan(three)).course).toMatch(/^--stage 01-a 02-b 03-c --only /);
  expect((await plan(three, ["course"])).course).toBe("--stage 01-a 02-b 03-c");
  expect((await plan(["solutions/workshop/testing/random.ts"])).course).toMatch(/^--only /);
});

test("a wrong name is refused", () => {
  expect(() => filesNamed(root, "lnit", stages)).toThrow(/no step, stage or file "lnit".*lint/);
  expect(() => filesNamed(root, "9", stages)).toThrow('no stage "9"');
  expect(() => changedFiles(root, "nowhere")).toThrow('no commit "nowhere"');
});

test("changes are what the branch committed, edited, deleted or added", () => {
  expect(changedFiles(root)).toEqual([]);
  git("switch", "--quiet", "--create", "work");
  git("rm", "--quiet", "docs/old.md");
  git("commit", "--quiet", "--message=Remove");
  write({ "src/deep.ts": "export {};", "docs/café menu.md": "" });
  expect(changedFiles(root).sort()).toEqual(["docs/café menu.md", "docs/old.md", "src/deep.ts"]);
  expect(changedFiles(root, "HEAD")).not.toContain("docs/old.md");
});
