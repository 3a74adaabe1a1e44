import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { StageMark } from "../cohort/cohort.ts";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";

const ownCodeSchema = z.object({
  // Hashes from another normal form cannot be compared, so a change to that is a new version.
  formatVersion: z.literal(1),
  hashes: z.array(z.number()).describe("Of the passages that the course did not supply."),
  files: z.array(
    z.object({
      path: z.string(),
      text: z.string(),
      lines: z.record(z.string(), z.array(z.number())).describe("The hashes on each line."),
    }),
  ),
});

/**
 * One stage of one hand-in, as similarity sees it. It is kept, so that a late hand-in is compared
 * with earlier ones that are no longer at hand.
 */
export type OwnCode = z.infer<typeof ownCodeSchema>;

export type Mark = Pick<
  StageMark,
  "id" | "fingerprint" | "reference" | "untouched" | "testsHash" | "workHash"
>;

/** A fingerprint also shows that a sandbox has read this code within its limits. */
export function isOwnWork({ fingerprint, untouched, reference }: Mark): boolean {
  return fingerprint !== undefined && !untouched && !reference;
}

const folderIn = (out: string): string => join(out, ".cache", "own-code");
const fileIn = (out: string, { testsHash, workHash }: Mark): string =>
  join(folderIn(out), encodeURIComponent(`${testsHash}-${workHash}.json`));

export function readOwnCode(out: string, mark: Mark): OwnCode | undefined {
  return readRecord(fileIn(out, mark), ownCodeSchema);
}

export function writeOwnCode(out: string, mark: Mark, code: OwnCode): void {
  writeAtomically(fileIn(out, mark), JSON.stringify(code));
}

export function copyOwnCode(from: string, to: string): void {
  if (existsSync(folderIn(from))) cpSync(folderIn(from), folderIn(to), { recursive: true });
}
