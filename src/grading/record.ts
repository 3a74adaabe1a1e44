import { readFileSync } from "node:fs";
import type * as z from "zod";

/** Reads a record that can be made again, so one that is absent or damaged is no error. */
export function readRecord<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return undefined;
  }
}
