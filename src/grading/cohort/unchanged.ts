import { hash } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { stampsOf } from "../hand-in/read.ts";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";
import { type Row, rowSchema, wasInterrupted } from "./cohort.ts";
import { feedbackPath } from "./results.ts";
import type { Member } from "./roster.ts";

const lastRunSchema = z.object({
  formatVersion: z.literal(1),
  rows: z.array(
    z.tuple([z.string().describe("A hash of the options and the files' stamps."), rowSchema]),
  ),
});

/** Some file systems keep times this coarsely, so a newer file could change again unnoticed. */
const settleMs = 2000;

export interface LastRun {
  /** The row from the last run if nothing has been touched since, or else what `grade` gives. */
  rowFor(member: Member, grade: () => Promise<Row>): Promise<Row>;
  save(): void;
}

/** A short cut in front of the verdict cache, which has to read and hash every hand-in. */
export function openLastRun(out: string, settings: unknown, { read }: { read: boolean }): LastRun {
  const file = join(out, ".cache", "last-run.json");
  const before = new Map(read ? readRecord(file, lastRunSchema)?.rows : undefined);
  const rows = new Map<string, Row>();

  return {
    async rowFor(member, grade) {
      const settledAt = Date.now() - settleMs;
      const stamps = stampsOf(member.path);
      const keyNow = (): string =>
        hash(
          "sha256",
          JSON.stringify([settings, member, stamps, stampsOf(feedbackPath(out, member))]),
        );
      const row = before.get(keyNow()) ?? (await grade());
      const settled = stamps?.every(({ changedAt }) => changedAt < settledAt);
      if (settled && !row.refusal && !wasInterrupted(row)) rows.set(keyNow(), row);
      return row;
    },
    save: () => writeAtomically(file, JSON.stringify({ formatVersion: 1, rows: [...rows] })),
  };
}
