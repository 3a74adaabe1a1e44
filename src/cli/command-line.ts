import { statSync } from "node:fs";
import { relative, resolve } from "node:path";

const quoted = (word: string): string => (/^[\w./\\:=@-]+$/.test(word) ? word : `"${word}"`);

/** Never `npx workshop`: in a folder without this package, that would fetch someone else's. */
function program(): string[] {
  const script = resolve(process.argv[1] ?? "");
  const near = relative(".", script);
  if (/\.[jt]s$/.test(script)) return ["node", near.length < script.length ? near : script];
  return script.includes("node_modules") ? [near] : ["workshop"];
}

/** A command to suggest, starting the way that this one was started. */
export function commandLine(...args: string[]): string {
  return [...program(), ...args].map(quoted).join(" ");
}

/** Words the command that catches up to a stage. An archive has to be unpacked for that. */
export function catchUpIn(workspace: string): (stageId: string) => string {
  const isFolder = statSync(workspace, { throwIfNoEntry: false })?.isDirectory();
  return (stageId) => commandLine("catch-up", stageId, ...(isFolder ? [workspace] : []));
}
