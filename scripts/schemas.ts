// Writes a JSON Schema for each format that other programs read or write.
import { join } from "node:path";
import * as z from "zod";
import { saveRecordSchema } from "../site/src/saves/format.ts";
import { manifestSchema } from "../src/course/manifest.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { cohortSchema } from "../src/grading/cohort/cohort.ts";
import { gradeReportSchema } from "../src/grading/report-schema.ts";
import { writeOutput } from "../src/grading/write.ts";

const schemas = {
  "course.schema.json": manifestSchema,
  "docs/schemas/report.schema.json": gradeReportSchema,
  "docs/schemas/cohort.schema.json": cohortSchema,
  "docs/schemas/save.schema.json": saveRecordSchema,
};

export const schemaFiles: [path: string, text: string][] = Object.entries(schemas).map(
  ([path, schema]) => [
    path,
    `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`,
  ],
);

if (import.meta.main) {
  for (const [path, text] of schemaFiles) writeOutput(join(packageRoot, path), text);
}
