import release from "@build/release.json";
import { strToU8, zipSync } from "fflate";
import type { Files } from "#engine/course";
import { handOut } from "#engine/download";
import { fetchData, loadWholeCourse } from "../lib/course-data.ts";
import { download } from "../lib/download.ts";
import { editedFiles, learnerFilesOver, moveAsideFor } from "./files.ts";
import { noteDownload } from "./safekeeping.ts";

export function downloadZip(files: Files, name = release.courseId): void {
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  const zip = zipSync(Object.fromEntries(entries));
  download(`${name}.zip`, new Blob([zip], { type: "application/zip" }));
}

/** Without the lessons, the work is saved all the same. */
const loadLessons = (): Promise<Files | undefined> =>
  fetchData<Files>(release.lessonsPath).catch(() => undefined);

const noLessons =
  "The lessons did not load, so the zip holds everything but them and the lockfile.";

/** Saves the whole npm project as a zip, which `workshop grade` takes as it is. */
export async function downloadWorkspace(): Promise<void> {
  const course = await loadWholeCourse().catch((cause: unknown) => {
    // With storage failing too, or a room ended, this zip is the only way to keep the work.
    const edited = editedFiles();
    if (Object.keys(edited).length === 0) throw cause;
    downloadZip(edited);
    noteDownload();
    throw new Error(
      "The course's files did not load, so the zip holds only the files that you edited. " +
        "You can import it into any copy of the course.",
      { cause },
    );
  });
  const lessons = await loadLessons();
  moveAsideFor(course.given);
  downloadZip(handOut(course, lessons ?? {}, learnerFilesOver(course.starters)));
  noteDownload();
  if (!lessons) throw new Error(noLessons);
}

/** The same, with the edited files as they once were. */
export async function downloadWorkspaceWith(edited: Files): Promise<void> {
  const [course, lessons] = await Promise.all([loadWholeCourse(), loadLessons()]);
  downloadZip(handOut(course, lessons ?? {}, { ...course.starters, ...edited }));
  if (!lessons) throw new Error(noLessons);
}
