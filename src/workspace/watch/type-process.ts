import type { Files } from "../../course/course.ts";
import { typeErrors } from "../../grading/type-errors.ts";

process.on("message", ({ files, roots }: { files: Files; roots: string[] }) => {
  process.send?.(typeErrors(files, roots));
});
