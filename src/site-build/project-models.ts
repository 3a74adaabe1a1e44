import { type Course, type Files, pickFiles } from "../course/course.ts";
import { machineryFolder } from "../course/layout.ts";
import { followImports } from "../harness/reachable.ts";

/** The file through which a course's playgrounds get their models. */
const entry = "playground/live.ts";
const folder = "playground/course/";

/**
 * The course's code for the picker's models, for the project page's playground. It is moved to a
 * folder of its own, so that it cannot meet a file of the project.
 */
export function modelFiles(course: Course, playgroundHelpers: Files): Files {
  const files = { [entry]: "", ...course.given, ...playgroundHelpers };
  return Object.fromEntries(
    Object.entries(pickFiles(files, followImports(files, [entry]).paths)).map(([path, text]) => [
      folder + path,
      text.replaceAll(`"#${machineryFolder}`, `"/${folder}${machineryFolder}`),
    ]),
  );
}
