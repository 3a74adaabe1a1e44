import { type Course, type Files, isLearnerPath, pickFiles, type Stage } from "../course/course.ts";
import type { CompiledModule } from "./compile/compile.ts";
import type { Reference } from "./reference.ts";

export const defaultSeed = 1;

const defaultLoopLimitSeconds = 5;

/** The `testTimeout` and `hookTimeout` of a workspace's Vitest. */
const defaultWaitLimitSeconds = 30;

/** Everything that one run of one stage's tests needs. */
export interface StageJob {
  stageId: string;
  testFile: string;
  /** The course's tests and given files. */
  courseFiles: Files;
  /** Those of the files that were compiled ahead. */
  compiled?: Record<string, CompiledModule>;
  learnerFiles: Files;
  /** The learner files that this stage owns. */
  ownedPaths: string[];
  seed: number;
  /** How long the whole run may compute. Waiting does not count. */
  timeLimitSeconds: number;
  /** How long one test, or loading the files, may compute. */
  loopLimitSeconds: number;
  /** How long one test or hook, or loading the files, may wait. */
  waitLimitSeconds: number;
  /** Without it, the learner's code is not fingerprinted. */
  reference?: Reference;
  /** Stop at the first failing test. */
  bail?: boolean;
  /** Run just the test of this name. What comes of that is no verdict. */
  only?: string;
}

/** Work on a course that would otherwise be repeated for every verdict. */
export interface Preparation {
  /** The course's own files that some stage imports. */
  compiled: Record<string, CompiledModule>;
  stages: Record<string, { reference: Reference; imports: string[] }>;
}

type Settings = "seed" | "reference" | "bail" | "loopLimitSeconds" | "waitLimitSeconds";

/** The one place where a job is put together, for the page, the command line and authors' tools. */
export function createJob(
  course: Pick<Course, "given" | "tests"> & { prepared?: Preparation },
  stage: Stage,
  files: Files,
  options: Partial<Pick<StageJob, Settings>> = {},
): StageJob {
  const { compiled = {}, stages = {} } = course.prepared ?? {};
  const imports = stages[stage.id]?.imports;
  const tests = imports ? pickFiles(course.tests, imports) : course.tests;
  return {
    ...options,
    stageId: stage.id,
    testFile: stage.testFile,
    courseFiles: { ...course.given, ...tests },
    compiled: pickFiles(compiled, imports ?? []),
    learnerFiles: Object.fromEntries(
      Object.entries(files).filter(([path]) => isLearnerPath(course, path)),
    ),
    ownedPaths: stage.files,
    seed: options.seed ?? defaultSeed,
    timeLimitSeconds: stage.timeLimitSeconds,
    loopLimitSeconds: options.loopLimitSeconds ?? defaultLoopLimitSeconds,
    waitLimitSeconds: options.waitLimitSeconds ?? defaultWaitLimitSeconds,
  };
}
