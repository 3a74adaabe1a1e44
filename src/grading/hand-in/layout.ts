import { type Course, isRetired } from "../../course/course.ts";
import { testSupportFolder } from "../../course/layout.ts";

export type CourseLayout = Pick<Course, "manifest" | "stages" | "given" | "starters" | "solutions">;

export function ownedPaths(course: Pick<Course, "stages">): string[] {
  return course.stages.flatMap(({ files }) => files);
}

/** Whether a path, in whatever folder, is one of the course's tests or given files, now or once. */
export function isCoursesOwn(course: Pick<Course, "manifest" | "given">, path: string): boolean {
  const names = path.split("/");
  return names.some((_, index) => {
    const ending = names.slice(index).join("/");
    const isTest = ending.startsWith("tests/stages/") || ending.startsWith(testSupportFolder);
    // A learner's code may import a retired file in src/, so those are read.
    const isLeftover = isRetired(course, ending) && !ending.startsWith("src/");
    return isTest || Object.hasOwn(course.given, ending) || isLeftover;
  });
}

/** Whether a file is the same as one of the course's, apart from comments and formatting. */
export function isSameCode(left: string, right: string | undefined): boolean {
  const bare = (text: string): string => text.replace(/\/\*[^]*?(\*\/|$)|\/\/.*|[\s"';,]+/g, "");
  return left === right || (right !== undefined && bare(left) === bare(right));
}
