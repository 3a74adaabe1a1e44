// The save format. It is written with Zod Mini, because every page loads it.
import * as z from "zod/mini";

const savedFileSchema = z.object({
  text: z.string(),
  starter: z
    .optional(z.string())
    .check(z.describe("A hash of the starter that this text grew from.")),
  deleted: z
    .optional(z.boolean())
    .check(z.describe("The project page's learner has removed this starter. The text is empty.")),
});

const progressSchema = z.object({
  state: z.enum(["started", "passed", "reference"]),
  at: z.number().check(z.describe("When it was recorded, in milliseconds since 1970.")),
  passed: z.optional(z.number()),
  total: z.optional(z.number()),
  tasks: z.optional(z.array(z.number())).check(z.describe("The tasks whose tests all passed.")),
  code: z
    .optional(z.record(z.string(), z.nullable(z.string())))
    .check(
      z.describe(
        "A hash of each learner file that was judged, by path. Null stands for an untouched " +
          "starter. Release 1.0.0 did not record this.",
      ),
    ),
  unchecked: z
    .optional(z.boolean())
    .check(z.describe("The code was imported, and is to be tested.")),
});

const backupSchema = z.object({
  reason: z.string(),
  at: z.number(),
  files: z
    .record(z.string(), z.nullable(savedFileSchema))
    .check(z.describe("By path. Null stands for an untouched starter, or for no file.")),
  progress: z.record(z.string(), z.nullable(progressSchema)).check(z.describe("By stage id.")),
});

const certificateSchema = z.object({
  at: z.number(),
  files: z.record(z.string(), z.string()).check(z.describe("The edited files that earned it.")),
  course: z.object({ id: z.string(), version: z.string(), title: z.string() }),
  seed: z.number(),
  codeHash: z.string(),
  stages: z.array(z.object({ id: z.string(), title: z.string(), total: z.number() })),
  parts: z.optional(
    z.array(z.object({ number: z.number(), title: z.string(), from: z.number(), to: z.number() })),
  ),
});

const valueSchemas = {
  file: savedFileSchema,
  progress: progressSchema,
  // Backups are stored under this name.
  snapshot: backupSchema,
  certificate: certificateSchema,
  setting: z.union([z.string(), z.number(), z.boolean()]),
};

export type Kind = keyof typeof valueSchemas;

export const saveRecordSchema = z.union(
  Object.entries(valueSchemas).map(([kind, value]) =>
    z.object({
      formatVersion: z.literal(1),
      kind: z.literal(kind as Kind),
      name: z
        .string()
        .check(z.describe("A file's path, a stage's id, or the name of any other record.")),
      value: z.nullable(value).check(z.describe("Null once deleted.")),
      time: z
        .number()
        .check(z.describe("Milliseconds since 1970, and later than the record it replaces.")),
      tab: z.string().check(z.describe("The page load that wrote it.")),
      basedOn: z
        .optional(z.number())
        .check(z.describe("The time of the last record seen from another tab.")),
    }),
  ),
);

export type Values = { [K in Kind]: z.infer<(typeof valueSchemas)[K]> };
export type SavedFile = Values["file"];
export type Progress = Values["progress"];
export type EarnedCertificate = Values["certificate"];
export type Backup = Values["snapshot"];
export type SaveRecord = z.infer<typeof saveRecordSchema>;
