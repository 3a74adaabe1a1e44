import * as z from "zod";
import { limitCauses, outsideCauses } from "./cause.ts";

const locationSchema = z.object({
  file: z.string().describe("A workspace path."),
  line: z.number().int().positive(),
});

const failureSchema = z.object({
  message: z.string(),
  expected: z.string().optional(),
  actual: z.string().optional(),
  location: locationSchema
    .optional()
    .describe("The line of the learner's own code that threw, looped or could not be read."),
  thrown: z
    .object({ message: z.string(), location: locationSchema.optional() })
    .optional()
    .describe("The last error that the learner's code threw in the test. It may have been due."),
  uses: z
    .array(locationSchema.extend({ name: z.string() }))
    .optional()
    .describe("The stage's exports that the test used. The mistake may be elsewhere."),
});

const testResultSchema = failureSchema.partial().extend({
  name: z.string().describe('The enclosing groups and the title, joined by " > ".'),
  title: z.string(),
  group: z.string().describe('The outermost group, such as "Task 1: Parse a ticket".'),
  task: z.number().int().optional().describe("The number of the lesson's task."),
  status: z.enum(["passed", "failed", "not-run"]),
  output: z.string().optional().describe("What the test printed, cut to a fixed length."),
});

const adviceSchema = z.object({
  id: z.string().describe("The trap's id in the course."),
  problem: z.string().describe("Backticks mark code, here and in `fix`."),
  fix: z.string(),
  location: locationSchema,
  page: z.string().describe("Where the course's site describes it, from the site's base."),
});

export const stageReportSchema = z.object({
  id: z.string(),
  status: z.enum(["passed", "failed", "error"]),
  reference: z.boolean().describe("The stage's code is the course's own solution."),
  fingerprint: z
    .string()
    .optional()
    .describe("A hash of the code that the stage uses, apart from names, order and dead code."),
  passed: z.number().int(),
  total: z.number().int(),
  tests: z.array(testResultSchema).describe("In source order."),
  error: failureSchema.optional().describe("Why the run could not finish."),
  notStarted: z.boolean().optional().describe("The work is from before this stage was added."),
  interrupted: z
    .boolean()
    .optional()
    .describe("The run was cut short from outside, so this is no verdict. Never keep it."),
  cause: z
    .enum([...limitCauses, ...outsideCauses])
    .optional()
    .describe("What cut the run short: one of the code's limits, or something outside it."),
  void: z
    .boolean()
    .optional()
    .describe("The assertions no longer rejected what is false, so no test counts."),
  output: z.string().optional().describe("What was printed outside any test."),
  advice: z
    .array(adviceSchema)
    .optional()
    .describe("Known traps in the code of a run that did not pass. They never change a verdict."),
  blockedBy: z
    .object({ id: z.string(), number: z.number().int(), title: z.string() })
    .optional()
    .describe("The unfinished earlier stage that causes the first failure."),
  durationMs: z.number(),
});

export type SourceLocation = z.infer<typeof locationSchema>;
export type Advice = z.infer<typeof adviceSchema>;
export type Failure = z.infer<typeof failureSchema>;
export type TestResult = z.infer<typeof testResultSchema>;
export type StageReport = z.infer<typeof stageReportSchema>;
