import {
  BlobReader,
  BlobWriter,
  ERR_ENCRYPTED,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_UNSAFE_FILENAME,
  type FileEntry,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { UserError } from "../../course/user-error.ts";
import { cleanPath, type Entry, isIgnored, type Spend } from "./entry.ts";

const causes: Record<string, string> = {
  [ERR_ENCRYPTED]: "is protected by a password",
  [ERR_UNSAFE_FILENAME]: "has an entry whose path leads outside it",
  [ERR_INVALID_UNCOMPRESSED_SIZE]: "is broken: an entry is not the size that it claims",
};

function refuse(error: Error): never {
  if (error instanceof UserError) throw error;
  const cause = causes[error.message] ?? `is broken, or is not a zip (${error.message})`;
  throw new UserError(`The zip ${cause}. Make a new, plain zip of the workspace folder.`);
}

function toEntry(path: string, file: FileEntry): Entry {
  const entry = { path, size: file.uncompressedSize, modifiedAt: file.lastModDate.getTime() };
  if (file.symlink) return entry;
  // Unpacking stops at the declared size, so the limits hold even when a header lies.
  return {
    ...entry,
    read: () => file.getData(new Uint8ArrayWriter()).catch(refuse),
    async open(spend) {
      spend("heldBytes", entry.size);
      return file.getData(new BlobWriter()).catch(refuse);
    },
  };
}

/** Lists a zip's files from its index. Nothing is unpacked until it is read, or ever written. */
export async function listZip(
  zip: Blob,
  spend: Spend,
  keep: (path: string) => boolean = () => true,
): Promise<Entry[]> {
  if (zip.size === 0) throw new UserError("The zip is empty (0 bytes). Make it again.");
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true });
  const entries: Entry[] = [];
  try {
    for await (const file of reader.getEntriesGenerator()) {
      spend("entries", 1);
      const path = cleanPath(file.filename);
      if (file.directory || path.endsWith("/") || isIgnored(path) || !keep(path)) continue;
      spend("files", 1);
      entries.push(toEntry(path, file));
    }
  } catch (error) {
    refuse(error as Error);
  }
  return entries;
}
