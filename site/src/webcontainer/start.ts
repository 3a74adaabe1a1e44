import release from "@build/release.json";
import terminalFiles from "@build/terminal-files.json";
import { effect } from "@preact/signals";
import { type Course, workspaceFiles } from "#engine/course";
import {
  type Changes,
  type Container,
  mountWorkspace,
  type SyncedEditor,
  syncFiles,
} from "#engine/webcontainer";
import { fetchData, loadWholeCourse, runtimeUrl } from "../lib/course-data.ts";
import { listOf, messageOf, plural } from "../lib/words.ts";
import { learnerFilesOver } from "../saves/files.ts";
import { replaceWork } from "../saves/backups.ts";
import { saves } from "../saves/store.ts";
import type { Bench } from "../workbench/bench.ts";
import { helperPathProblem } from "../workbench/helper-path.ts";
import { boot } from "./boot.ts";
import { failure, syncWarning } from "./trouble.ts";

async function fetchRuntime(): Promise<Record<string, string | Uint8Array>> {
  const names = await fetchData<string[]>(`${release.runtimePath}files.json`);
  const files = names.map(async (name) => {
    const response = await fetch(runtimeUrl + name).catch(() => undefined);
    if (!response?.ok)
      throw new Error("The test runner's files did not load. Check the connection.");
    // The API copies bytes one at a time, and text all at once.
    return [
      name,
      name.endsWith(".wasm") ? new Uint8Array(await response.arrayBuffer()) : await response.text(),
    ];
  });
  return Object.fromEntries(await Promise.all(files));
}

function nameFiles(paths: string[]): string {
  return paths.length > 3
    ? `${paths[0]} and ${plural(paths.length - 1, "other file")}`
    : listOf(paths);
}

function take(bench: Bench, changes: Changes): void {
  const files = Object.entries(changes).map(([path, text]) => [
    path,
    text === null
      ? null
      : { starter: bench.data.starterHashes[path], ...saves.get("file", path), text },
  ]);
  const names = nameFiles(Object.keys(changes));
  const undo = replaceWork(`Before the terminal changed ${names}`, {
    files: Object.fromEntries(files),
    progress: {},
  });
  bench.message.value = { text: `The terminal changed ${names}.`, undo };
}

function editorOf(bench: Bench, { given, starters }: Course): SyncedEditor {
  return {
    given,
    learnerFiles: () => learnerFilesOver(starters),
    accepts: (path) =>
      !helperPathProblem(path, Object.keys({ ...given, ...learnerFilesOver(starters) })),
    take: (changes) => take(bench, changes),
    onUnsaved(paths) {
      const rule = "Only your own .ts and .json files are kept, as UTF-8 text of up to 1 MB.";
      syncWarning.value =
        paths.length > 0 ? `Not saved from the terminal: ${nameFiles(paths)}. ${rule}` : undefined;
    },
    onError: (error) =>
      (syncWarning.value = `The terminal's files are not being saved. ${messageOf(error)}`),
  };
}

/** Boots a container, mounts the workspace in it, and keeps its files in step with the editor. */
export async function startContainer(bench: Bench): Promise<Container> {
  const container = await boot();
  container.on("error", ({ message }) => (failure.value = message));
  const [course, runtime] = await Promise.all([loadWholeCourse(), fetchRuntime()]);
  const editor = editorOf(bench, course);
  const workspace = workspaceFiles(course, editor.learnerFiles());
  await mountWorkspace(container, { ...workspace, ...terminalFiles }, runtime);

  const sync = syncFiles(container, editor, workspace);
  effect(() => {
    // Reading the files is what subscribes to them.
    editor.learnerFiles();
    sync.editorChanged();
  });
  return container;
}
