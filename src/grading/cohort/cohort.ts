import * as z from "zod";
import { platforms } from "../class/platforms.ts";
import { gradeReportSchema } from "../report-schema.ts";

const graded = gradeReportSchema.shape.stages.element;

/** What a line of overrides.csv adds to a stage's mark, or to the total. */
const overridable = {
  earned: z.number().optional().describe("The points before the grader's override, if any."),
  comment: z.string().optional().describe("The grader's."),
};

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
    void: true,
    notStarted: true,
    isolated: true,
  })
  .extend({
    ...overridable,
    untouched: z.boolean().describe("The stage's files are still the starter."),
    error: z.string().optional().describe("Why the run could not finish."),
    failedTests: z.array(z.string()).describe("By name. Empty for an untouched stage."),
    details: z.string().optional().describe("The stage's part of the feedback."),
    testsHash: z.string().optional().describe("The stage's `testsHash` when this was graded."),
    workHash: z.string().optional().describe("A hash of the learner's files that it imports."),
    outdated: z.boolean().optional().describe("Those files have changed since."),
  });

export const rowSchema = gradeReportSchema
  .pick({
    codeHash: true,
    points: true,
    certificateEligible: true,
    certifiedParts: true,
    refusal: true,
    notes: true,
  })
  .extend({
    ...overridable,
    id: z.string().optional().describe("The roster's or the platform's. Otherwise, the name."),
    name: z.string().describe("From the roster or the platform, or else the folder's or zip's."),
    feedback: z
      .string()
      .regex(/^[^/\\:]+\.txt$/)
      .describe("The name of its file in the feedback folder."),
    uploads: z.array(z.string()).optional().describe("Its files or folders in the download."),
    source: z.string().optional().describe("Those of them that were graded."),
    order: z.string().optional().describe("Sorts later for a later attempt."),
    attempt: z
      .object({ number: z.number().int(), of: z.number().int(), at: z.string() })
      .optional()
      .describe("Which one was graded, where the download holds every attempt."),
    late: z.boolean().optional().describe("Absent where that is not known."),
    participant: z.string().optional().describe("How its names start in Moodle's download."),
    absent: z.boolean().optional().describe("Someone on the roster who handed nothing in."),
    unmatched: z.boolean().optional().describe("A hand-in that is nobody's on the roster."),
    keptFeedback: z.string().optional().describe("Feedback that cannot be made again from this."),
    stages: z.array(stageMarkSchema),
  });

export const cohortSchema = gradeReportSchema
  .pick({ formatVersion: true, course: true, seed: true, maxPoints: true })
  .extend({
    graderHash: z.string().describe("A hash of the tests, the runtime, the seed and the stages."),
    rosterHash: z.string().describe("A hash of the names of all hand-ins, in every shard."),
    seedPicked: z.boolean().optional().describe("The seed was picked, and not given by --seed."),
    zeroReference: z.boolean(),
    isolate: z.boolean().optional(),
    due: z.string().optional().describe("From --due, as YYYY-MM-DD hh:mm:ss."),
    shard: z.object({ index: z.number().int(), count: z.number().int() }).optional(),
    platform: z.enum(platforms).optional().describe("Whose naming the hand-ins have."),
    assignment: z.string().optional().describe("Its title, where the hand-ins' names hold it."),
    roster: z.array(z.array(z.string())).optional().describe("Its header, then its rows."),
    column: z.string().optional().describe("The gradebook's column for the marks."),
    parts: z
      .array(z.object({ id: z.string(), stages: z.array(z.string()) }))
      .optional()
      .describe("Every part of the course, and its stages, by id."),
    stages: z.array(
      graded.pick({ id: true, number: true, title: true, maxPoints: true }).extend({
        testsHash: z.string().optional().describe("A hash of the course's part in its verdict."),
      }),
    ),
    skipped: z.array(z.string()).describe("Files that are nobody's, and no folder or archive."),
    notices: z
      .array(z.object({ about: z.string(), text: z.string() }))
      .optional()
      .describe("What needs a look, other than a row."),
    handIns: z.array(rowSchema),
  });

export type Cohort = z.infer<typeof cohortSchema>;
export type Row = z.infer<typeof rowSchema>;
export type StageMark = z.infer<typeof stageMarkSchema>;
export type Shard = NonNullable<Cohort["shard"]>;
export type Notice = NonNullable<Cohort["notices"]>[number];

export function idOf({ id, name }: Pick<Row, "id" | "name">): string {
  return id ?? name;
}

/** A mark for a stage that did not run. */
export function blankMark(id: string, more: Partial<StageMark>): StageMark {
  const nothingRan = { reference: false, passed: 0, total: 0, points: 0, failedTests: [] };
  return { id, status: "error", ...nothingRan, untouched: false, ...more };
}

/** A stage that is still to be graded leaves the total unknown, unless the grader has set it. */
export function isPending({ stages, earned }: Row): boolean {
  return (
    earned === undefined && stages.some((mark) => mark.interrupted && mark.earned === undefined)
  );
}
