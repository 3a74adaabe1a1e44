// What a build hands to the pages. Paths are relative to the site's base.
import type { Course, Files, Stage } from "../course/course.ts";
import type { Reference } from "../harness/reference.ts";

/** "@build/release.json": known to every script. */
export interface Release {
  courseId: string;
  /** Ends with a slash. */
  runtimePath: string;
  /** The whole `Course`, which is fetched only for an action that needs it. */
  coursePath: string;
  /** The given files and the starters, which is all of the `Course` that "Try it" needs. */
  workspacePath: string;
  /** The `Files` of a workspace's lessons/ folder and its lockfile, which only a download needs. */
  lessonsPath: string;
  /** By stage id. */
  references: Record<string, Reference>;
  /** Where the `TrapBook` is, and its words, which say whether it is worth fetching. */
  traps?: { path: string; words: string[] };
}

export interface StagePaths {
  /** A `StageData`. */
  data: string;
  /** The `Files` of "Try it", if the stage has one. */
  playground?: string;
}

/** "@build/pages.json": read while the pages are rendered. */
export interface PagesData extends Pick<Course, "manifest" | "stages" | "traps"> {
  root: string;
  stagePaths: Record<string, StagePaths>;
  projectPaths: ProjectPaths;
}

export interface ProjectPaths {
  /** A `ProjectData`. */
  data: string;
  /** The `Files` that only a download needs. */
  lockfile: string;
  /** The `Files` with which "Try it" reaches the picker's models. */
  models: string;
}

/** What `workshop new` writes, but for the lockfile. */
export type ProjectData = Pick<StageData, "starters" | "starterHashes">;

/** The part of the course that one stage shows and imports. */
export interface StageData {
  stage: Stage;
  /** The stages before it in its part. */
  earlier: Stage[];
  /** Where the `StageData` of each of those is, by its id. */
  earlierPaths: Record<string, string>;
  tasks: { number: number; title: string }[];
  given: Files;
  tests: Files;
  starters: Files;
  /** For the spare worker to rehearse on. */
  solutions: Files;
  /** For every owned file of the course, to notice a starter that a release has changed. */
  starterHashes: Record<string, string>;
}
