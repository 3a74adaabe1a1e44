import * as z from "zod";
import { gradeReportSchema, type GradeReport } from "../report-schema.ts";

const graded = gradeReportSchema.shape.stages.element;

const stageMarkSchema = graded
  .pick({
    id: true,
    status: true,
    reference: true,
    fingerprint: true,
    passed: true,
    total: true,
    points: true,
    interrupted: true,
  })
  .extend({
    untouched: z.boolean().describe("The stage's files are still the starter."),
    error: z.string().optional().describe("Why the run could not finish."),
    failedTests: z.array(z.string()).describe("By name. Empty for an untouched stage."),
  });

export const rowSchema = gradeReportSchema
  .pick({ codeHash: true, points: true, certificateEligible: true, refusal: true })
  .extend({
    name: z.string().describe("The folder's name, or the zip's without its ending."),
    feedback: z
      .string()
      .regex(/^[^/\\:]+\.txt$/)
      .describe("The name of its file in the feedback folder."),
    stages: z.array(stageMarkSchema),
  });

export const cohortSchema = gradeReportSchema
  .pick({ formatVersion: true, course: true, seed: true, maxPoints: true })
  .extend({
    graderHash: z.string().describe("A hash of the tests, the runtime, the seed and the stages."),
    rosterHash: z.string().describe("A hash of the names of all hand-ins, in every shard."),
    zeroReference: z.boolean(),
    shard: z.object({ index: z.number().int(), count: z.number().int() }).optional(),
    stages: z.array(graded.pick({ id: true, number: true, title: true, maxPoints: true })),
    skipped: z.array(z.string()).describe("Files that are neither a folder nor a zip."),
    handIns: z.array(rowSchema),
  });

export type Cohort = z.infer<typeof cohortSchema>;
export type Row = z.infer<typeof rowSchema>;
export type StageMark = z.infer<typeof stageMarkSchema>;
export type Shard = NonNullable<Cohort["shard"]>;

const collator = new Intl.Collator("en", { numeric: true });

export function byName(left: { name: string }, right: { name: string }): number {
  return collator.compare(left.name, right.name) || (left.name < right.name ? -1 : 1);
}

/** Keeps what the cohort's reports need, so that a thousand hand-ins fit in memory. */
export function toRow(
  { name, feedback }: Pick<Row, "name" | "feedback">,
  report: GradeReport,
  starterFingerprints: string[],
): Row {
  const stages = report.stages.map((stage, index): StageMark => {
    const untouched = stage.fingerprint === starterFingerprints[index];
    const failed = untouched ? [] : stage.tests.filter(({ status }) => status === "failed");
    const error = stage.error?.message.slice(0, 300);
    return { ...stage, untouched, error, failedTests: failed.map((test) => test.name) };
  });
  return rowSchema.parse({ ...report, name, feedback, stages });
}

export function wasInterrupted({ stages }: Row): boolean {
  return stages.some(({ interrupted }) => interrupted);
}
