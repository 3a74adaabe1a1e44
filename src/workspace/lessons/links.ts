import type { Course } from "../../course/course.ts";

export const trapsFile = "old-names.md";

/**
 * Where a link in a lesson or a reference page leads from the workspace's lessons/ folder. There is no answer for
 * a page of the site that a workspace has no copy of.
 */
export function workspaceLink(
  course: Course,
  page: { id: string },
  url: string,
): string | undefined {
  if (URL.canParse(url)) return url;
  const { pathname, hash } = new URL(url, `https://site.invalid/stages/${page.id}/`);
  const target =
    course.stages.find(({ id }) => pathname === `/stages/${id}/`) ??
    course.manifest.reference.find(({ id }) => pathname === `/reference/${id}/`);
  if (target) return `${target.id}.md${hash}`;
  return course.traps && pathname === "/reference/old-names/" ? trapsFile : undefined;
}
