import type { Course } from "../../course/course.ts";

export type CourseLayout = Pick<Course, "manifest" | "stages" | "given" | "starters" | "solutions">;

export function ownedPaths(course: Pick<Course, "stages">): string[] {
  return course.stages.flatMap(({ files }) => files);
}

/** Whether a path, in whatever folder, is one of the course's tests or given files. */
export function isCoursesOwn({ given }: Pick<Course, "given">, path: string): boolean {
  const names = path.split("/");
  return names.some((_, index) => {
    const ending = names.slice(index).join("/");
    return ending.startsWith("tests/stages/") || Object.hasOwn(given, ending);
  });
}

/** Whether a file is the same as one of the course's, apart from comments and formatting. */
export function isSameCode(left: string, right: string | undefined): boolean {
  const bare = (text: string): string => text.replace(/\/\*[^]*?(\*\/|$)|\/\/.*|[\s"';,]+/g, "");
  return left === right || (right !== undefined && bare(left) === bare(right));
}
