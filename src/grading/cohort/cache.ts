import { join } from "node:path";
import * as z from "zod";
import { type StageReport, stageReportSchema } from "../../harness/report.ts";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";

const cacheEntrySchema = z.object({
  formatVersion: z.literal(1),
  report: stageReportSchema,
});

export interface Cached {
  report: StageReport;
  /** This verdict was reached before, from the same inputs. */
  reused: boolean;
}

export type VerdictCache = (key: string, grade: () => Promise<StageReport>) => Promise<Cached>;

/** Keeps each stage's verdict in a folder as it is reached, which is also how a killed run goes on. */
export function openCache(folder: string, { read }: { read: boolean }): VerdictCache {
  const running = new Map<string, Promise<StageReport>>();

  return async (key, grade) => {
    const file = join(folder, `${key}.json`);
    const known = read
      ? (running.get(key) ?? readRecord(file, cacheEntrySchema)?.report)
      : undefined;
    if (known) return { report: await known, reused: true };

    const run = grade();
    running.set(key, run);
    const report = await run.finally(() => running.delete(key));
    if (!report.interrupted) {
      writeAtomically(file, JSON.stringify({ formatVersion: 1, report }));
    }
    return { report, reused: false };
  };
}
