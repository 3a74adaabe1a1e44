import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";

const ownCodeSchema = z.object({
  formatVersion: z.literal(1),
  courseHash: z.string().describe("A hash of the code that was discounted."),
  files: z.array(z.object({ path: z.string(), text: z.string() })),
  stages: z.record(
    z.string(),
    z.array(
      z.object({
        hash: z.number(),
        lines: z.array(z.tuple([z.number().describe("An index into `files`."), z.number()])),
      }),
    ),
  ),
});

/**
 * The passages of a hand-in that the course did not supply, by stage id. They are kept, so that a
 * late hand-in is compared with earlier ones that are no longer at hand.
 */
export type OwnCode = z.infer<typeof ownCodeSchema>;

const folderIn = (out: string): string => join(out, ".cache", "own-code");
const fileIn = (out: string, codeHash: string): string =>
  join(folderIn(out), `${encodeURIComponent(codeHash)}.json`);

export function readOwnCode(out: string, codeHash: string): OwnCode | undefined {
  return readRecord(fileIn(out, codeHash), ownCodeSchema);
}

export function writeOwnCode(out: string, codeHash: string, code: OwnCode): void {
  writeAtomically(fileIn(out, codeHash), JSON.stringify(code));
}

export function copyOwnCode(from: string, to: string): void {
  if (existsSync(folderIn(from))) cpSync(folderIn(from), folderIn(to), { recursive: true });
}
