// Everything that replaces a learner's text. Each keeps a snapshot, and offers to undo.
import type { Files, Stage } from "../../../src/course/course.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { fileName, nameStages, plural } from "../lib/words.ts";
import type { Progress, Snapshot } from "../saves/format.ts";
import { isFinished } from "../saves/progress.ts";
import { type Change, replaceWork } from "../saves/snapshots.ts";
import { saves } from "../saves/store.ts";
import type { Bench } from "./bench.ts";

function replace(bench: Bench, reason: string, done: string, change: Change): void {
  bench.message.value = { text: done, undo: replaceWork(reason, change) };
}

/** `texts` for each of `paths`. One that it lacks goes back to its starter, or is deleted. */
function filesChange({ data }: Bench, paths: string[], texts: Files): Change["files"] {
  return Object.fromEntries(
    paths.map((path) => {
      const text = texts[path];
      return [path, text === undefined ? null : { text, starter: data.starterHashes[path] }];
    }),
  );
}

function progressChange(stages: Stage[], state?: Progress["state"]): Change["progress"] {
  return Object.fromEntries(stages.map(({ id }) => [id, state ? { state, at: Date.now() } : null]));
}

export function takeSolution(bench: Bench, solutions: Files): void {
  const { stage } = bench.data;
  replace(
    bench,
    `Before taking the solution of ${nameStages([stage])}`,
    "The solution is in place.",
    {
      files: filesChange(bench, stage.files, solutions),
      progress: progressChange([stage], "started"),
    },
  );
}

export function resetStage(bench: Bench): void {
  const { stage } = bench.data;
  replace(bench, `Before resetting ${nameStages([stage])}`, "This stage is back at its starter.", {
    files: filesChange(bench, stage.files, {}),
    progress: progressChange([stage]),
  });
}

export function unfinishedEarlier({ data }: Bench): Stage[] {
  return data.earlier.filter(({ id }) => !isFinished(id));
}

export async function catchUp(bench: Bench): Promise<void> {
  const { solutions } = await loadWholeCourse();
  const stages = unfinishedEarlier(bench);
  if (stages.length === 0) return;
  const paths = stages.flatMap(({ files }) => files);
  const names = nameStages(stages);
  replace(bench, `Before catching up on ${names}`, `You now have the course's code for ${names}.`, {
    files: filesChange(bench, paths, solutions),
    progress: progressChange(stages, "reference"),
  });
}

export function restore(bench: Bench, snapshot: Snapshot): void {
  replace(bench, "Before restoring a snapshot", "Your earlier code is back.", snapshot);
}

export function importFiles(bench: Bench, stages: Stage[], files: Files): void {
  const paths = Object.keys(files);
  const changed = stages.filter((stage) => stage.files.some((path) => path in files));
  replace(bench, "Before importing a zip", `Imported ${plural(paths.length, "file")}.`, {
    files: filesChange(bench, paths, files),
    progress: progressChange(changed, "started"),
  });
}

export function deleteHelper(bench: Bench, path: string): void {
  replace(bench, `Before deleting ${fileName(path)}`, `Deleted ${path}.`, {
    files: filesChange(bench, [path], {}),
    progress: {},
  });
}

/** Adds a helper file, or moves the one at `from`. */
export function placeHelper(bench: Bench, path: string, from?: string): void {
  bench.edit(path, (from && bench.textOf(from)) ?? "");
  if (from) saves.set("file", from, null);
  bench.showLocation({ file: path, line: 1 });
}
