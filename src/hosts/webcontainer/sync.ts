import { type Files, isLearnerPath } from "../../course/course.ts";
import type { Container } from "./container.ts";

/** New text by path, or null for a file that is gone. */
export type Changes = Record<string, string | null>;

/** The editor's side of the files under src/. */
export interface SyncedEditor {
  /** The course's finished files, which a learner cannot change. */
  given: Files;
  learnerFiles(): Files;
  /** Whether the editor can hold a new file with this path. */
  accepts(path: string): boolean;
  /** Must keep a copy of the text that it replaces. */
  take(changes: Changes): void;
  /** Hears which files exist only in the container, and so will not be saved. */
  onUnsaved(paths: string[]): void;
  onError(error: unknown): void;
}

export interface Sync {
  editorChanged(): void;
  stop(): void;
}

/** A program may empty a file before it fills it. */
const settleMs = 150;
const maxFileBytes = 2 ** 20;
const maxFiles = 500;
const utf8 = new TextDecoder("utf-8", { fatal: true });

async function listFiles(fs: Container["fs"], folder: string): Promise<string[]> {
  const entries = await fs.readdir(folder, { withFileTypes: true });
  const paths = entries.map(async (entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isFile()) return [path];
    return entry.isDirectory() && entry.name !== "node_modules" ? listFiles(fs, path) : [];
  });
  return (await Promise.all(paths)).flat();
}

/** Null for a file that is too large, or is not text. */
function textOf(bytes: Uint8Array): string | null {
  try {
    return bytes.length > maxFileBytes ? null : utf8.decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    return null;
  }
}

async function readSources(fs: Container["fs"]): Promise<Record<string, string | null>> {
  await fs.mkdir("src", { recursive: true });
  const paths = await listFiles(fs, "src");
  if (paths.length > maxFiles)
    throw new Error(`src/ holds over ${maxFiles} files. Move some out of it.`);
  const read = paths.map(async (path) => [path, textOf(await fs.readFile(path))]);
  return Object.fromEntries(await Promise.all(read));
}

async function write(fs: Container["fs"], path: string, text: string | undefined): Promise<void> {
  if (text === undefined) return fs.rm(path, { force: true });
  await fs.mkdir(path.slice(0, path.lastIndexOf("/")), { recursive: true });
  await fs.writeFile(path, text);
}

/**
 * Keeps src/ the same in the editor and the container. Each side is compared with the text that
 * they last agreed on, so a write never comes back as a change. If both changed, the terminal wins.
 */
export function syncFiles({ fs }: Container, editor: SyncedEditor, mounted: Files): Sync {
  const agreed: Record<string, string | undefined> = { ...mounted };
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();

  async function reconcile(mayRetry: boolean): Promise<void> {
    const found = await readSources(fs).catch((error: unknown) => {
      if (!mayRetry) throw error;
    });
    // A file can vanish between being listed and being read.
    if (!found) return reconcile(false);

    const edited = { ...editor.learnerFiles(), ...editor.given };
    const incoming: Changes = {};
    const outgoing: string[] = [];
    const unsaved: string[] = [];
    for (const path of Object.keys({ ...edited, ...found, ...agreed })) {
      if (!path.startsWith("src/")) continue;
      const [ours, theirs] = [edited[path], found[path]];
      const editable = isLearnerPath(editor, path) && (path in edited || editor.accepts(path));
      if (theirs === ours) agreed[path] = ours;
      else if (theirs === agreed[path] || (theirs === undefined && !editable)) outgoing.push(path);
      else if (theirs === null || !editable) unsaved.push(path);
      else incoming[path] = (agreed[path] = theirs) ?? null;
    }

    if (Object.keys(incoming).length > 0) {
      editor.take(incoming);
      // The editor answers the loss of a stage's file by going back to its starter.
      schedule();
    }
    editor.onUnsaved(unsaved.sort());
    for (const path of outgoing) {
      await write(fs, path, edited[path]);
      agreed[path] = edited[path];
    }
  }

  function schedule(): void {
    clearTimeout(timer);
    timer = setTimeout(
      () => (queue = queue.then(() => reconcile(true)).catch(editor.onError)),
      settleMs,
    );
  }

  // The whole folder, because a watch on src/ would end if src/ were deleted.
  const watcher = fs.watch(".", { recursive: true }, (_, name) => {
    if (/^(\.?\/)?src(\/|$)/.test(String(name))) schedule();
  });
  schedule();

  return {
    editorChanged: schedule,
    stop() {
      clearTimeout(timer);
      watcher.close();
    },
  };
}
