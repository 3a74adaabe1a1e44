// Hands a command over to the copy of the course that is on this machine.
// It is plain JavaScript, so that it runs on an old Node and with no install.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const workspace = resolve(fileURLToPath(new URL("../..", import.meta.url)));
const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
const cache = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");

/** The course leaves a link whenever it runs. It may have moved since. */
function readLink(folder) {
  try {
    const link = JSON.parse(readFileSync(join(folder, "course-link.json")));
    const paths = [link.launcher, link.course ?? "."];
    return paths.every(existsSync) ? link : undefined;
  } catch {
    return undefined;
  }
}

const withoutTheCourse = `This command needs a copy of the course, and none was found on this machine.

You can do every stage without one. For stage 01:
  Install once   npm install
  Test on save   npx vitest 01
  Hints          are folded under each task, in lessons/
  Catch up       on the course's site, then download the workspace again.
                 Import a zip of this folder there first, to keep your work.
  Settings       are explained in .env.example

If you have a clone of the course, or get one, run this once in its folder:
  node bin/workshop.js update "${workspace}"`;

const link =
  readLink(join(workspace, ".workshop")) ??
  readLink(join(cache, "typed-agents-workshop"));

if (link) {
  if (link.course) process.argv.splice(3, 0, "--course", link.course);
  await import(pathToFileURL(link.launcher).href);
} else {
  console.error(withoutTheCourse);
  process.exitCode = 2;
}
