import type { JSX } from "preact";
import type { Files } from "#engine/course";
import { loadZipLibrary, readProjectZip, type ZippedProject } from "#engine/zips";
import { loadCode } from "../lib/loading.ts";
import { plural } from "../lib/words.ts";
import { absence, filesChange, replace } from "../workbench/actions.ts";
import type { Bench } from "../workbench/bench.ts";
import type { DialogProps } from "../workbench/dialogs/props.ts";
import { ImportPreview } from "../workbench/import/ImportPreview.tsx";
import type { Offer, Plan } from "../workbench/import/plan.ts";
import { isCode, projectPathProblem } from "./paths.ts";

/** Offers what would make the project equal the zip. Nothing that only loses an edit is advised. */
function planImport({ data, learnerFiles }: Bench, { files, leftOut }: ZippedProject): Plan {
  const mine = learnerFiles.value;
  const plan: Plan = { offers: [], spared: [] };
  const offer = (path: string, replaces: Offer["replaces"], advised = true): void =>
    void plan.offers.push({ path, replaces, advised, isSolution: false });

  for (const path of Object.keys({ ...mine, ...files }).sort()) {
    if (files[path] === mine[path] || path in leftOut) continue;
    const isUntouched = mine[path] === data.starters[path];
    if (!(path in files)) {
      if (isCode(path)) offer(path, "gone", isUntouched);
    } else if (!(path in mine)) offer(path, "nothing");
    else if (files[path] === data.starters[path]) plan.spared.push(path);
    else offer(path, isUntouched ? "starter" : "edit");
  }
  return plan;
}

function importFiles(bench: Bench, paths: string[], zipped: Files): void {
  const files = filesChange(bench, paths, zipped);
  for (const path of paths) files[path] ??= absence(bench, path);
  const done = `Imported ${plural(paths.length, "file")}.`;
  replace(bench, "Before importing a zip", done, { files, progress: {} });
}

/** Reads a zip of a project, and offers its files. */
export async function previewProject(
  zip: Blob,
  { bench, onClose }: DialogProps,
): Promise<JSX.Element> {
  await loadCode("The zip reader", loadZipLibrary);
  const zipped = await readProjectZip(zip, (path, taken) =>
    Object.hasOwn(bench.data.starters, path) ? undefined : projectPathProblem(path, taken),
  );
  return (
    <ImportPreview
      notes={[]}
      problems={Object.entries(zipped.leftOut).map(([path, why]) => `${path}. ${why}`)}
      plan={() => planImport(bench, zipped)}
      outcome="The files that are not ticked stay as they are, and a backup is kept."
      onImport={(paths) => importFiles(bench, paths, zipped.files)}
      onClose={onClose}
    />
  );
}
