import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Course } from "../course/course.ts";
import { packageRoot } from "../course/package-root.ts";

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

/** Makes the scratch folder, which the caller removes. */
export async function startBuild(given: Omit<Build, "work" | "site">): Promise<Build> {
  // Inside the package, where the code that Astro generates can find its dependencies.
  await mkdir(join(packageRoot, "dist"), { recursive: true });
  const work = await mkdtemp(join(packageRoot, "dist", "building-"));
  return { ...given, work, site: join(work, "site") };
}

export async function writeText(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
