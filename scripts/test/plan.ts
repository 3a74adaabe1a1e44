// Decides which steps run, and on what.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "../../src/course/course.ts";
import { stagePaths } from "./files.ts";
import { type StepName, stepNames, steps } from "./steps.ts";

export interface Request {
  root: string;
  /** None means every step that has something to check. */
  steps: StepName[];
  /** Undefined means the whole project. Deleted files are among them. */
  files?: string[];
  stages(): Stage[];
  testName?: string;
}

export interface Job {
  step: StepName;
  /** What follows the step's command. */
  args: string[];
}

const quickProjects = ["unit", "cli"];
const mostStagesInFull = 2;
/** Windows limits a command to 32,767 characters. */
const mostFilesByName = 300;

const isVitest = (step: StepName): boolean => steps[step].command.includes(`--project=${step}`);

function courseArguments(files: string[], request: Request): string[] | undefined {
  const courseFiles = files.filter((file) =>
    /^(course\.json$|(stages|solutions|tests\/stages)\/)/.test(file),
  );
  if (courseFiles.length === 0) return undefined;
  const stages = request.stages();
  const owners = courseFiles.map((file) =>
    stages.find((stage) => stagePaths(stage).some((path) => `${file}/`.startsWith(`${path}/`))),
  );
  const quick = ["--only", "files", "lessons", "types", "solutions", "starters"];
  if (owners.includes(undefined)) return quick;
  const ids = stages.filter((stage) => owners.includes(stage)).map(({ id }) => id);
  const inFull = ids.length <= mostStagesInFull || request.steps.includes("course");
  return ["--stage", ...ids, ...(inFull ? [] : quick)];
}

/** For each step, the arguments that limit it to the files, or undefined if it checks none. */
async function limitTo(
  files: string[],
  request: Request,
): Promise<(step: StepName) => string[] | undefined> {
  const present = files.filter((file) => existsSync(join(request.root, file)));
  const byName = (paths: string[]): string[] | undefined => {
    if (paths.length > mostFilesByName) return ["."];
    return paths.length > 0 ? paths : undefined;
  };
  const wholeIf = (pattern: RegExp): string[] | undefined =>
    files.some((file) => pattern.test(file)) ? [] : undefined;

  const projects = request.steps.length > 0 ? request.steps.filter(isVitest) : quickProjects;
  const tests = present.filter((file) => file.endsWith(".test.ts"));
  if (projects.length > 0) {
    const { nearestTests } = await import("./nearest-tests.ts");
    tests.push(...nearestTests(request.root, files, projects));
  }

  return (step) => {
    switch (step) {
      case "format":
        return byName(present);
      case "lint":
        return byName(present.filter((file) => /\.([cm]?[jt]sx?|astro|vue)$/.test(file)));
      case "types":
        return wholeIf(/^(src|bench|scripts|bin|tests\/support)\/|^(tsconfig|package-lock)\.json$/);
      case "site-types":
        return wholeIf(/^site\/.*\.(tsx?|astro|json)$/);
      case "course":
        return courseArguments(files, request);
      default: {
        const own = [...new Set(tests)].filter((file) => file.startsWith(`tests/${step}/`));
        return own.length > 0 ? own : undefined;
      }
    }
  };
}

const wholeProject = (step: StepName): string[] => (["format", "lint"].includes(step) ? ["."] : []);

export async function planJobs(request: Request): Promise<Job[]> {
  const argumentsOf = request.files ? await limitTo(request.files, request) : wholeProject;
  return stepNames
    .filter((step) => request.steps.length === 0 || request.steps.includes(step))
    .flatMap((step) => {
      const args = argumentsOf(step);
      const filter = request.testName && isVitest(step) ? ["-t", request.testName] : [];
      return args ? [{ step, args: [...args, ...filter] }] : [];
    });
}
