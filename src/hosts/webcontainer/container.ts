import type { FileSystemAPI, FileSystemTree, WebContainer } from "@webcontainer/api";

/** The part of the WebContainer API that this host uses. */
export interface Container extends Pick<WebContainer, "mount" | "spawn"> {
  fs: Pick<FileSystemAPI, "mkdir" | "readdir" | "readFile" | "rm" | "watch" | "writeFile">;
}

type Contents = Record<string, string | Uint8Array>;

/** A folder that the workspace's .gitignore and every grader already skip. */
export const runnerFolder = ".workshop/runtime";

function treeOf(files: Contents): FileSystemTree {
  const root: FileSystemTree = Object.create(null);
  for (const [path, contents] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      const node = (folder[name] ??= { directory: Object.create(null) });
      if ("directory" in node) folder = node.directory;
    }
    folder[names.at(-1) ?? path] = { file: { contents } };
  }
  return root;
}

/** The runtime already holds the course's packages, so tests need no install. */
export function mountWorkspace(
  container: Container,
  workspace: Contents,
  runtime: Contents,
): Promise<void> {
  const placed = Object.entries(runtime).map(([name, contents]) => [
    `${runnerFolder}/${name}`,
    contents,
  ]);
  return container.mount(treeOf({ ...workspace, ...Object.fromEntries(placed) }));
}
