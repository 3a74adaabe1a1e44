import release from "@build/release.json";
import type { Course } from "#engine/course";
import { loadJson } from "./loading.ts";
import { siteUrl } from "./urls.ts";

export const runtimeUrl = siteUrl(release.runtimePath);

export function fetchData<Data>(path: string): Promise<Data> {
  return loadJson("The course's files", siteUrl(path));
}

let wholeCourse: Promise<Course> | undefined;

/** Every file of the course, solutions included. It is large, so ask only when it is needed. */
export function loadWholeCourse(): Promise<Course> {
  return (wholeCourse ??= fetchData<Course>(release.coursePath).catch((error: unknown) => {
    wholeCourse = undefined;
    throw error;
  }));
}
