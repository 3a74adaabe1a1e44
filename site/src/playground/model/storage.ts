import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod/mini";
import type { Stored } from "../../../../src/harness/playground/protocol.ts";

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
}

/** One stage's runs and threads. They are no part of a learner's save or export. */
export function openShelf(courseId: string, stageId: string): Shelf {
  let opening: Promise<IDBPDatabase> | undefined;
  const database = (): Promise<IDBPDatabase> =>
    (opening ??= openDB(`workshop:${courseId}:playground`, 1, {
      upgrade: (created) => created.createObjectStore("stages"),
    }));
  return {
    async read() {
      const found: unknown = await (await database()).get("stages", stageId);
      return recordSchema.safeParse(found).data;
    },
    async write(stored) {
      const record = { formatVersion: 1, revision: Math.random(), ...stored };
      await (await database()).put("stages", record, stageId);
      return record.revision;
    },
    clear: async () => (await database()).delete("stages", stageId),
  };
}
