import { randomInt } from "node:crypto";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../../course/user-error.ts";
import { readRecord } from "../record.ts";
import { writeAtomically } from "../write.ts";
import type { Cohort, Shard } from "./cohort.ts";

/** What all the marks in one folder share. */
export type Settings = Pick<Cohort, "seed" | "seedPicked" | "zeroReference" | "isolate" | "shard">;

const seedRecordSchema = z.object({ formatVersion: z.literal(1), seed: z.number().int() });

/** Well clear of the learners' seed, and of any that they might try. */
const seeds = { least: 100_000, count: 2 ** 30 };

/** Shards run apart, so they get their seed from what they share and learners lack: every hand-in. */
export function sharedSeed(downloadHash: string): number {
  return seeds.least + (parseInt(downloadHash.slice(0, 8), 16) % seeds.count);
}

/** Written down at once, so that a first run that is killed can go on with the same seed. */
export function pickSeed(out: string): number {
  const file = join(out, ".cache", "seed.json");
  const seed = readRecord(file, seedRecordSchema)?.seed ?? seeds.least + randomInt(seeds.count);
  writeAtomically(file, JSON.stringify({ formatVersion: 1, seed }));
  return seed;
}

const shardText = (shard?: Shard): string =>
  shard ? `--shard ${shard.index}/${shard.count}` : "no --shard";

const flagsOf = ({ seed, zeroReference, isolate, shard }: Settings): string[] => [
  `--seed ${seed}`,
  `${zeroReference ? "" : "no "}--zero-reference`,
  `${isolate ? "" : "no "}--isolate`,
  shardText(shard),
];

/** Marks that were given in different ways are never mixed. */
export function checkSameSettings(out: string, before: Settings, now: Settings): void {
  const [had, has] = [flagsOf(before), flagsOf(now)];
  const at = had.findIndex((flag, index) => flag !== has[index]);
  if (at < 0) return;
  throw new UserError(
    `${out} holds marks given with ${had[at]}, and this run has ${has[at]}. Keep the earlier ` +
      "setting, or give --out another folder, or add --replace to start its marks again.",
  );
}
