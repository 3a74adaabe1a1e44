import release from "@build/release.json";
import type { Course } from "../../../src/course/course.ts";
import { siteUrl } from "./urls.ts";

export const runtimeUrl = siteUrl(release.runtimePath);

export async function fetchData<Data>(path: string): Promise<Data> {
  const response = await fetch(siteUrl(path)).catch(() => undefined);
  if (response?.ok) return response.json();
  throw new Error(
    response
      ? "The course has been updated since this page was opened. Reload the page to go on."
      : "The course's files did not load. Check the connection, and try again.",
  );
}

let wholeCourse: Promise<Course> | undefined;

/** Every file of the course, solutions included. It is large, so ask only when it is needed. */
export function loadWholeCourse(): Promise<Course> {
  return (wholeCourse ??= fetchData<Course>(release.coursePath).catch((error: unknown) => {
    wholeCourse = undefined;
    throw error;
  }));
}
