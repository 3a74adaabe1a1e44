import { resolve } from "node:path";
import type { Command } from "commander";
import type { Course } from "../course/course.ts";
import { loadCourse } from "../course/load.ts";
import { packageRoot } from "../course/package-root.ts";

/** The course that a command works on: the one named by --course, or this package's own. */
export function openCourse(command: Command): { root: string; course: Course } {
  const root = resolve(command.optsWithGlobals<{ course?: string }>().course ?? packageRoot);
  return { root, course: loadCourse(root) };
}
