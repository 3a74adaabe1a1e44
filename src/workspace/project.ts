import { join } from "node:path";
import type { Files } from "../course/course.ts";
import { listFiles, readCourseFile } from "../course/load.ts";
import { lockfileFor } from "../course/lockfile.ts";
import { packageRoot } from "../course/package-root.ts";

const template = join(packageRoot, "templates", "project");

// Kept here because npm leaves every .gitignore out of a published package.
const gitignore = "node_modules/\n.mastra/\n.env\n*.db\n*.db-*\n";

/** A project of one's own, as `workshop new` writes it and the site's project page starts it. */
export function projectFiles(): Files {
  const files: Files = { ".gitignore": gitignore };
  for (const path of listFiles(template)) files[path] = readCourseFile(template, path);
  const lockfile = lockfileFor(readCourseFile(template, "package.json"));
  return { ...files, ...(lockfile && { "package-lock.json": lockfile }) };
}
