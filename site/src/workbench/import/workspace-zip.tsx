import type { JSX } from "preact";
import { type Course, pickFiles } from "#engine/course";
import { loadZipLibrary, readZip } from "#engine/zips";
import { loadCode } from "../../lib/loading.ts";
import type { DialogProps } from "../dialogs/props.ts";
import { ImportPreview } from "./ImportPreview.tsx";
import { importFiles, planImport } from "./plan.ts";

/** Reads a zip of the course's workspace, and offers its files. */
export async function previewWorkspace(
  course: Course,
  zip: Blob,
  { bench, onClose }: DialogProps,
): Promise<JSX.Element> {
  await loadCode("The zip reader", loadZipLibrary);
  const { files, problems, notes = [] } = await readZip(zip, course);
  return (
    <ImportPreview
      notes={notes}
      problems={problems
        .filter(({ kind }) => kind !== "missing" && kind !== "not-started")
        .map(({ message }) => message)}
      plan={() => planImport(course, files)}
      outcome="Your other files stay, and a backup is kept. The stages that change are tested again."
      onImport={(paths) => importFiles(bench, course, pickFiles(files, paths))}
      onClose={onClose}
    />
  );
}
