import { join } from "node:path";
import * as z from "zod";
import { type StageReport, stageReportSchema } from "../../harness/report.ts";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";

const cacheEntrySchema = z.object({
  formatVersion: z.literal(1),
  stages: z.array(stageReportSchema),
});

export interface Cached {
  stages: StageReport[];
  /** These verdicts were reached before, for the same code. */
  reused: boolean;
}

export type VerdictCache = (key: string, grade: () => Promise<StageReport[]>) => Promise<Cached>;

/** Keeps verdicts in a folder as they are reached, which is also how a killed run goes on. */
export function openCache(folder: string, { read }: { read: boolean }): VerdictCache {
  const running = new Map<string, Promise<StageReport[]>>();

  return async (key, grade) => {
    const file = join(folder, `${key}.json`);
    const known = read
      ? (running.get(key) ?? readRecord(file, cacheEntrySchema)?.stages)
      : undefined;
    if (known) return { stages: await known, reused: true };

    const run = grade();
    running.set(key, run);
    const stages = await run.finally(() => running.delete(key));
    if (!stages.some(({ interrupted }) => interrupted)) {
      writeAtomically(file, JSON.stringify({ formatVersion: 1, stages }));
    }
    return { stages, reused: false };
  };
}
