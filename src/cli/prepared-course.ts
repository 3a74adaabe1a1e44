import type { Command } from "commander";
import { preparedCourse } from "../launcher/set-up.js";
import type { PreparedCourse } from "../grading/prepare.ts";

/** `openCourse` for commands that grade. This package's own course needs no parsing or compiling. */
export async function openPreparedCourse(command: Command): Promise<PreparedCourse> {
  if (!command.optsWithGlobals().course) return JSON.parse(preparedCourse(process.execPath));
  const { openCourse } = await import("./open-course.ts");
  return openCourse(command).course;
}
