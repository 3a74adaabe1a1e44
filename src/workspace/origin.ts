import { join } from "node:path";
import * as z from "zod";
import { commandLine, folderArgument } from "../course/command-line.ts";
import type { Course } from "../course/course.ts";
import { originFile } from "../grading/hand-in/origin.ts";
import { readRecord } from "../grading/record.ts";
import type { FileRecord } from "./hand-out.ts";
import firstRelease from "./release-1.0.0.json" with { type: "json" };

/** A path is one that `update` may remove, so it must lie inside the workspace. */
const insidePath = z.string().refine((path) => !path.split(/[\\/]/).includes(".."));
const hashes = z.record(insidePath, z.string());

const originSchema = z.object({
  course: z.object({ version: z.string() }),
  files: z
    .object({
      given: hashes,
      starters: hashes,
      solutions: hashes,
      solved: z.array(z.string()).optional(),
    })
    .optional(),
});

/** What the course put in a workspace. Release 1.0.0 kept no record, so its own is kept here. */
export function readOrigin(root: string): { version?: string; files: FileRecord } {
  const origin = readRecord(join(root, originFile), originSchema);
  return { version: origin?.course.version, files: origin?.files ?? firstRelease };
}

export function isLater(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) > 0;
}

/** What to tell someone whose workspace an earlier release made. */
export function outdatedNotice({ manifest }: Course, root: string): string | undefined {
  const { version, files } = readOrigin(root);
  if (!version || (files !== firstRelease && !isLater(manifest.version, version))) return undefined;
  return (
    "An earlier release made this workspace. This brings it up to date, and keeps your work:\n" +
    `  ${commandLine("update", ...folderArgument(root))}`
  );
}
