// Writes what src/cli/prepared-course.ts reads.
import { join } from "node:path";
import { loadCourse } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { UserError } from "../src/course/user-error.ts";
import { prepareCourse } from "../src/grading/prepare.ts";
import { writeAtomically } from "../src/grading/write.ts";
import { SourceError } from "../src/harness/source-error.ts";

try {
  const course = await prepareCourse(loadCourse(packageRoot));
  // Shards that start together may each write it while another reads it.
  writeAtomically(join(packageRoot, "dist/cli/prepared-course.json"), JSON.stringify(course));
} catch (error) {
  if (!(error instanceof UserError || error instanceof SourceError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
