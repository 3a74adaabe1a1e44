import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod/mini";
import type { Stored } from "#engine/playground";
import { takeLock } from "./tab-lock.ts";

const recordSchema = z.object({
  formatVersion: z.literal(1),
  /** New with each write, so that a tab can tell that another one has written. */
  revision: z.number(),
  databases: z.record(z.string(), z.instanceof(Uint8Array)),
  notes: z.record(z.string(), z.unknown()),
});

export type StoredRecord = z.infer<typeof recordSchema>;

export interface Shelf {
  read(): Promise<StoredRecord | undefined>;
  /** Resolves to the new revision. */
  write(stored: Stored): Promise<number>;
  clear(): Promise<void>;
  /** A record is written whole, so a tab holds this from before it reads until it has written. */
  lock(): Promise<() => void>;
  /** Calls back when another tab may have written, as soon as this one is in sight. */
  watch(onChange: () => void): void;
}

/** One stage's runs and threads. They are no part of a learner's save or export. */
export function openShelf(courseId: string, stageId: string): Shelf {
  const name = `workshop:${courseId}:playground`;
  let otherTabs: BroadcastChannel | undefined;
  let opening: Promise<IDBPDatabase> | undefined;
  const database = (): Promise<IDBPDatabase> =>
    (opening ??= openDB(name, 1, {
      upgrade: (created) => created.createObjectStore("stages"),
    }));
  return {
    async read() {
      const found: unknown = await (await database()).get("stages", stageId);
      return recordSchema.safeParse(found).data;
    },
    async write(stored) {
      const record = { ...stored, formatVersion: 1, revision: Math.random() };
      await (await database()).put("stages", record, stageId);
      otherTabs?.postMessage(null);
      return record.revision;
    },
    async clear() {
      await (await database()).delete("stages", stageId);
      otherTabs?.postMessage(null);
    },
    lock: () => takeLock(`${name}:${stageId}:lock`),
    watch(onChange) {
      const notify = (): void => void (document.hidden || onChange());
      try {
        otherTabs = new BroadcastChannel(`${name}:${stageId}`);
        otherTabs.onmessage = notify;
        document.addEventListener("visibilitychange", notify);
      } catch {
        // Firefox refuses this along with storage, and then tabs share nothing.
      }
    },
  };
}
