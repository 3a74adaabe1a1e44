// Runs every check, or some steps on some files: `npm test -- lint unit src/grading`.
import { Command } from "commander";
import type { Stage } from "../src/course/course.ts";
import { loadCourse } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { UserError } from "../src/course/user-error.ts";
import { changedFiles, filesNamed } from "./test/files.ts";
import { planJobs } from "./test/plan.ts";
import { runJobs } from "./test/run.ts";
import { isStepName, stepNames } from "./test/steps.ts";

interface Options {
  changed?: boolean;
  since?: string;
  stage?: string[];
  testName?: string;
}

async function test(words: string[], options: Options): Promise<void> {
  const { changed, since, stage = [], testName } = options;
  // Read only when needed, so that a broken course can still be linted.
  const stages = (): Stage[] => loadCourse(packageRoot).stages;
  const names = [...words.filter((word) => !isStepName(word)), ...stage];
  const onlyChanges = changed || since !== undefined;
  const files = [
    ...names.flatMap((name) => filesNamed(packageRoot, name, stages)),
    ...(onlyChanges ? changedFiles(packageRoot, since) : []),
  ];
  const jobs = await planJobs({
    root: packageRoot,
    steps: words.filter(isStepName),
    files: names.length > 0 || onlyChanges ? [...new Set(files)] : undefined,
    stages,
    testName,
  });
  if (jobs.length > 0) process.exitCode = (await runJobs(jobs)) ? 0 : 1;
  else if (onlyChanges) console.log("Nothing that these steps check has changed.");
  else throw new UserError(`These steps check nothing in ${names.join(", ")}.`);
}

const program = new Command("npm test --")
  .argument("[what...]", `files, folders, stages, and steps: ${stepNames.join(", ")}`)
  .option("--changed", "check the files that differ from main")
  .option("--since <commit>", "check the files that differ from this commit")
  .option("--stage <stages...>", "check these stages, by number or id")
  .option("-t, --test-name <pattern>", "run only the Vitest tests whose names match")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(test);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  program.error(error.message);
}
