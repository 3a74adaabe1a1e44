import type { Course } from "../course/course.ts";
import { createLinker } from "../harness/linker.ts";
import { checkEnvFile, type Settings } from "./env-file.ts";
import type { Finding } from "./finding.ts";
import { checkNode, checkPackages, needsSchema } from "./toolchain.ts";

/** A course may give this file, exporting `checkUp(settings): Finding[]`. */
const checkupFile = "workshop/checkup.ts";

/** Only the course's own files are run. The workspace's code never sees the settings. */
async function checkSettings(course: Course, settings: Settings): Promise<Finding[]> {
  if (!(checkupFile in course.given)) return [];
  const linker = createLinker({ files: { ...course.solutions, ...course.given }, packages: {} });
  const { checkUp } = await linker.import(checkupFile);
  return (checkUp as (settings: Settings) => Finding[])(settings);
}

/** Looks a workspace over. It changes nothing and makes no request. */
export async function examine(course: Course, folder: string, shell: Settings): Promise<Finding[]> {
  const needs = needsSchema.parse(JSON.parse(course.given["package.json"] ?? "{}"));
  const { settings, findings } = checkEnvFile(folder, course.given[".env.example"] ?? "", shell);
  // The launcher may have fetched a newer Node for this command. npm would not use that one.
  const node = shell.WORKSHOP_LAUNCHED_WITH ?? process.versions.node;
  return [
    checkNode(needs, node),
    ...checkPackages(needs, folder),
    ...findings,
    ...(await checkSettings(course, settings)),
  ];
}
