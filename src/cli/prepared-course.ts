import { existsSync, readFileSync } from "node:fs";
import type { Command } from "commander";
import type { PreparedCourse } from "../grading/prepare.ts";

/** The launcher keeps it up to date, beside the bundled command line. */
const file = new URL("prepared-course.json", import.meta.url);

/** `openCourse` for commands that grade. This package's own course needs no parsing or compiling. */
export async function openPreparedCourse(command: Command): Promise<PreparedCourse> {
  if (!command.optsWithGlobals().course && existsSync(file)) {
    return JSON.parse(readFileSync(file, "utf8"));
  }
  const { openCourse } = await import("./open-course.ts");
  return openCourse(command).course;
}
