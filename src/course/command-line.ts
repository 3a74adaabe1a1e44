// Words the commands that messages suggest, so that they can be pasted where the reader stands.
import { statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import { parseArgs } from "node:util";

const onWindows = process.platform === "win32";

/** One argument, as the reader's shell needs it. */
export function quoted(word: string): string {
  if (/^[\w./:=-]+$/.test(onWindows ? word.replaceAll("\\", "/") : word)) return word;
  // Windows' cmd knows only double quotes. Within those, other shells still read these characters.
  const special = onWindows ? /[$`]/ : /[$`"!\\]/;
  if (!special.test(word)) return `"${word}"`;
  return `'${word.replaceAll("'", onWindows ? "''" : `'\\''`)}'`;
}

/** npm runs a script in its package's folder, and says where it was called. */
function readersFolder(): string {
  const { npm_package_json: manifest, INIT_CWD: caller } = process.env;
  return manifest && caller && dirname(manifest) === process.cwd() ? caller : process.cwd();
}

/** The shorter of the two ways for the reader to write a path. */
function fromReader(path: string): string {
  const near = relative(readersFolder(), path);
  return near.length < resolve(path).length ? near : resolve(path);
}

/** Never `npx workshop`: in a folder without this package, that would fetch someone else's. */
function program(): string[] {
  const script = resolve(process.argv[1] ?? "");
  const isOnPath = !/\.[jt]s$|node_modules/.test(script);
  return isOnPath ? ["workshop"] : ["node", fromReader(script)];
}

function courseOption(): string[] {
  const { course } = parseArgs({ options: { course: { type: "string" } }, strict: false }).values;
  return typeof course === "string" ? ["--course", fromReader(course) || "."] : [];
}

/** A command to suggest, starting the way that this one was started, and for the same course. */
export function commandLine(...args: string[]): string {
  return [...program(), ...args, ...courseOption()].map(quoted).join(" ");
}

/** The argument that names a folder in such a command. The reader's own folder needs none. */
export function folderArgument(folder: string): string[] {
  const path = fromReader(folder);
  if (path === "") return [];
  return [isAbsolute(folder) ? folder : path];
}

/** Words the command that catches up to a stage. An archive has to be unpacked for that. */
export function catchUpIn(workspace: string): (stageId: string) => string {
  const isFolder = statSync(workspace, { throwIfNoEntry: false })?.isDirectory();
  return (stageId) =>
    commandLine("catch-up", stageId, ...(isFolder ? folderArgument(workspace) : []));
}
