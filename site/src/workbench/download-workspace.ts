import { workspaceFiles } from "../../../src/course/course.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { download } from "../lib/download.ts";
import { learnerFilesOver } from "../saves/files.ts";

/** Saves the whole npm project as a zip, which `workshop grade` takes as it is. */
export async function downloadWorkspace(): Promise<void> {
  const [course, { strToU8, zipSync }] = await Promise.all([loadWholeCourse(), import("fflate")]);
  const files = Object.entries(workspaceFiles(course, learnerFilesOver(course.starters)));
  const zip = zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])));
  download(`${course.manifest.id}.zip`, new Blob([zip], { type: "application/zip" }));
}
