// The room's formats. Pages import only the types.
import * as z from "zod";
import { limits } from "./protocol.ts";

/** Control characters, and marks that would reverse the text beside them on the board. */
const unprintable = /[\p{Cc}\p{Bidi_Control}\s]+/gu;
const plainText = (max: number) =>
  z
    .string()
    .max(max)
    .overwrite((text) => text.replace(unprintable, " ").trim());

const learnerId = z
  .string()
  .regex(/^[0-9a-f]{32}$/)
  .describe("Random, and never shown on the board.");
const count = z.number().int().min(0).max(10_000);

const runSchema = z.strictObject({
  status: z.enum(["passed", "failed", "error"]),
  passed: count,
  total: count,
  failing: z
    .array(plainText(limits.testNameLength))
    .max(limits.failingTests)
    .describe("Names, in source order."),
  stuckMs: z.number().min(0).describe("Time on this stage since more tests last passed."),
});

const handSchema = z.strictObject({
  id: z.number().describe("Tells this raised hand from the learner's last one."),
  waitedMs: z.number().min(0),
});

/** A learner's whole state, so that any one message restores them to a server that has restarted. */
export const updateSchema = z.strictObject({
  formatVersion: z.literal(1),
  id: learnerId,
  name: plainText(limits.nameLength).min(1),
  stageId: z.string().max(100).optional(),
  run: runSchema.optional().describe("The last run on that stage."),
  hand: handSchema.optional(),
});

export const leaveSchema = z.strictObject({ id: learnerId });
export const lowerHandSchema = z.strictObject({ seat: z.number() });
export const switchModelSchema = z.strictObject({ on: z.boolean() });

/** What a learner's browser keeps in its local storage. */
export const attendanceSchema = z.object({
  ...updateSchema.pick({ formatVersion: true, stageId: true, hand: true }).shape,
  member: updateSchema.pick({ id: true, name: true }).optional().describe("Absent until joining."),
  runs: z.record(z.string(), runSchema.extend({ best: count })).describe("By stage id."),
  countedTo: z.number().describe("When the durations were last brought up to date."),
});

export type Update = z.infer<typeof updateSchema>;
export type Attendance = z.infer<typeof attendanceSchema>;

export interface UpdateReply {
  /** The id of a hand that the instructor has lowered. */
  loweredHand?: number;
}

export interface BoardLearner {
  seat: number;
  name: string;
  stageId?: string;
  run?: Pick<NonNullable<Update["run"]>, "status" | "passed" | "total">;
  firstFailure?: string;
  away: boolean;
  /** Absent until it has been long enough to call them stuck. */
  stuckMs?: number;
  handMs?: number;
}

export interface FailingTest {
  stageId: string;
  name: string;
  /** How many learners fail it. */
  failing: number;
  /** For how many it is the first failure, which is usually the one that they are working on. */
  first: number;
}

export interface BoardModel {
  on: boolean;
  /** What learners give in place of a key. */
  code: string;
  models: string[];
  /** How many calls are in progress. */
  running: number;
  /** Since the server started. `refused` counts the calls that met a limit. */
  totals: { calls: number; refused: number; tokens: number };
  hour: {
    tokens: number;
    allowed: number;
    renewsInMs: number;
    /** The addresses that used most, each with the learners who have joined from it. */
    heaviest: { seats: number[]; tokens: number }[];
  };
  learnersPerAddress: number;
  /** Why the last call failed, if the provider was at fault. */
  problem?: string;
}

export interface Board {
  /** Where learners find the course. */
  address: string;
  /** In order of joining. */
  learners: BoardLearner[];
  mostFailed?: FailingTest;
  firstFailures: FailingTest[];
  /** Absent unless the instructor shares one. */
  model?: BoardModel;
}
