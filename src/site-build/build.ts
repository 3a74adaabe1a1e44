import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Course } from "../course/course.ts";

/** What every step of a build is given. */
export interface Build {
  /** The folder that holds course.json. */
  root: string;
  course: Course;
  /** Starts and ends with a slash. */
  base: string;
  /** A licence holder's key for StackBlitz's WebContainer API. Every visitor can read it. */
  webContainerKey?: string;
  /**
   * This build's own scratch folder. Pages import from it as "@build/…", and what is in its
   * public/ folder when they are rendered becomes part of the site.
   */
  work: string;
  /** The site so far. It exists once the pages are rendered. */
  site: string;
}

export async function writeText(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
