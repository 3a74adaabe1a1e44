// The save format. Pages import only its types, which keeps Zod out of their first load.
import * as z from "zod";

const savedFileSchema = z.object({
  text: z.string(),
  starter: z.string().optional().describe("A hash of the starter that this text grew from."),
});

const progressSchema = z.object({
  state: z.enum(["started", "passed", "reference"]),
  at: z.number().describe("When it was recorded, in milliseconds since 1970."),
  passed: z.number().int().optional(),
  total: z.number().int().optional(),
});

const snapshotSchema = z.object({
  reason: z.string(),
  at: z.number(),
  files: z
    .record(z.string(), savedFileSchema.nullable())
    .describe("By path. Null stands for an untouched starter, or for no file."),
  progress: z.record(z.string(), progressSchema.nullable()).describe("By stage id."),
});

const valuesSchema = z.object({
  file: savedFileSchema,
  progress: progressSchema,
  snapshot: snapshotSchema,
  setting: z.union([z.string(), z.number(), z.boolean()]),
});

export const saveRecordSchema = z.object({
  formatVersion: z.literal(1),
  kind: valuesSchema.keyof(),
  name: z.string().describe("A file's path, a stage's id, or a snapshot's or setting's name."),
  value: z.union(Object.values(valuesSchema.shape)).nullable().describe("Null once deleted."),
  time: z.number().describe("Milliseconds since 1970, and later than the record it replaces."),
  tab: z.string().describe("The page load that wrote it."),
  basedOn: z.number().optional().describe("The time of the last record seen from another tab."),
});

export type SavedFile = z.infer<typeof savedFileSchema>;
export type Progress = z.infer<typeof progressSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Values = z.infer<typeof valuesSchema>;
export type Kind = keyof Values;
export type SaveRecord = z.infer<typeof saveRecordSchema>;
