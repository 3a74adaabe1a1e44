// Every record goes to two places. The journal (localStorage) is written before the keystroke's
// event returns, so it outlives a closed tab, but browsers put it on disk seconds later. The
// database (IndexedDB) takes a moment to start writing and then flushes, so it outlives a crash.
import release from "@build/release.json";
import { type IDBPDatabase, openDB } from "idb";
import { type SaveRecord, saveRecordSchema } from "./format.ts";

/** A page whose work must not mix with the course's names a shelf of its own. */
const shelf = globalThis.document?.querySelector<HTMLElement>("[data-shelf]")?.dataset.shelf;

/** A later format gets a new name, so that a page from this release cannot damage its records. */
export const saveName = `workshop:${release.courseId}:${shelf ? `${shelf}:` : ""}v1`;

export function keyOf({ kind, name }: Pick<SaveRecord, "kind" | "name">): string {
  return `${saveName}:${kind}:${name}`;
}

export function isNewer(record: SaveRecord, than: SaveRecord | undefined): boolean {
  return !than || record.time > than.time || (record.time === than.time && record.tab > than.tab);
}

/** A damaged record is passed over: the other place has a copy. */
function intact(stored: unknown): SaveRecord | undefined {
  return saveRecordSchema.safeParse(stored).data;
}

export const journal = {
  read(key: string): SaveRecord | undefined {
    try {
      return intact(JSON.parse(localStorage.getItem(key) ?? "null"));
    } catch {
      return undefined;
    }
  },
  readAll(): SaveRecord[] {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${saveName}:`));
    return keys.flatMap((key) => journal.read(key) ?? []);
  },
  write: (record: SaveRecord): void => localStorage.setItem(keyOf(record), JSON.stringify(record)),
  remove: (record: SaveRecord): void => localStorage.removeItem(keyOf(record)),
};

let connection: Promise<IDBPDatabase> | undefined;

async function connect(): Promise<IDBPDatabase> {
  const forget = (): void => void (connection = undefined);
  connection ??= openDB(saveName, 1, {
    upgrade: (created) => void created.createObjectStore("records"),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

export const database = {
  async readAll(): Promise<SaveRecord[]> {
    const stored = await (await connect()).getAll("records");
    return stored.flatMap((record) => intact(record) ?? []);
  },
  async write(record: SaveRecord): Promise<void> {
    const options = { durability: "strict" } as const;
    const { store, done } = (await connect()).transaction("records", "readwrite", options);
    async function putIfNewer(): Promise<void> {
      const key = keyOf(record);
      if (isNewer(record, intact(await store.get(key)))) await store.put(record, key);
    }
    await Promise.all([putIfNewer(), done]);
  },
};
