// A course as data.
export {
  checkpointBranch,
  type Course,
  type Files,
  findStage,
  pickFiles,
  type Stage,
  workspaceFiles,
} from "../course/course.ts";
export type { Manifest } from "../course/manifest.ts";
export type { Trap, TrapBook } from "../course/traps.ts";
