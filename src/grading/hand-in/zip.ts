import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSAFE_FILENAME,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { UserError } from "../../course/user-error.ts";
import {
  assembleHandIn,
  checkTotalSize,
  type CourseLayout,
  type Entry,
  type HandIn,
  isIgnored,
} from "./hand-in.ts";

const causes: Record<string, string> = {
  [ERR_ENCRYPTED]: "is protected by a password",
  [ERR_UNSAFE_FILENAME]: "has an entry whose path leads outside it",
  [ERR_INVALID_UNCOMPRESSED_SIZE]: "is broken: an entry is not the size that it claims",
};

function refuse({ message }: Error): never {
  const cause = causes[message] ?? `is broken, or is not a zip (${message})`;
  throw new UserError(`The zip ${cause}. Make a new, plain zip of the workspace folder.`);
}

function toEntry(path: string, file: FileEntry): Entry {
  // Unpacking stops at the declared size, so the limits hold even when a header lies.
  const read = (): Promise<Uint8Array> => file.getData(new Uint8ArrayWriter()).catch(refuse);
  return { path, size: file.uncompressedSize, read: file.symlink ? undefined : read };
}

async function listEntries(zip: Blob): Promise<Entry[]> {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true });
  const entries: Entry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    const path = entry.filename.replaceAll("\\", "/").replace(/^\.\//, "");
    if (entry.directory || path.endsWith("/") || isIgnored(path)) continue;
    entries.push(toEntry(path, entry));
  }
  return entries;
}

/** Reads a zip in memory. Only the learner's files are unpacked, and nothing is written. */
export async function readZip(zip: Blob, course: CourseLayout): Promise<HandIn> {
  if (zip.size === 0) throw new UserError("The zip is empty (0 bytes). Make it again.");
  const entries = await listEntries(zip).catch(refuse);
  checkTotalSize(entries);
  return assembleHandIn(entries, course);
}
