import { UserError } from "../../course/user-error.ts";
import { archiveEnding, checkLimit, createBudget, type Entry, type Spend } from "./entry.ts";

export interface Unpacked {
  entries: Entry[];
  /** A sentence for each archive that could not be opened. */
  failures: string[];
}

const unsupportedEnding = /\.(rar|7z|tar\.(xz|bz2|zst))$/i;
const maxFailures = 5;

// The readers are loaded late, since most runs of `grade` and `watch` meet no archive.
async function listArchive({ path, open }: Entry, spend: Spend): Promise<Entry[]> {
  if (!open) throw new UserError("It is a symbolic link. Put the real file there.");
  const archive = await open(spend);
  if (/\.zip$/i.test(path)) return (await import("./list-zip.ts")).listZip(archive, spend);
  return (await import("./list-tar.ts")).listTar(archive, spend, /gz$/i.test(path));
}

/** Puts each archive's files in its place. One that cannot be opened does not spoil the others. */
export async function unpack(top: Entry[]): Promise<Unpacked> {
  const spend = createBudget();
  spend("files", top.length);
  const entries: Entry[] = [];
  const failures: string[] = [];

  async function add(listed: Entry[], depth: number): Promise<void> {
    // Smallest first, so that a huge archive cannot use up the limits before the work is seen.
    for (const entry of listed.toSorted((a, b) => a.size - b.size)) {
      if (!archiveEnding.test(entry.path)) {
        entries.push(entry);
        if (unsupportedEnding.test(entry.path)) {
          failures.push(`${entry.path}: Only zip and tar.gz can be opened. Unpack it.`);
        }
        continue;
      }
      try {
        checkLimit("nesting", depth);
        spend("archives", 1);
        const inner = await listArchive(entry, spend);
        const { path, upload } = entry;
        await add(
          inner.map((file) => ({ ...file, upload, path: `${path}/${file.path}` })),
          depth + 1,
        );
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        failures.push(`${entry.path}: ${error.message}`);
      }
    }
  }

  await add(top, 1);
  return { entries, failures: failures.slice(0, maxFailures) };
}
