import type { Course, Stage } from "../../course/course.ts";

export const trapsFile = "old-names.md";

/**
 * Where a link on a stage's page leads from the workspace's lessons/ folder. There is no answer for
 * a page of the site that a workspace has no copy of.
 */
export function workspaceLink(course: Course, stage: Stage, url: string): string | undefined {
  if (URL.canParse(url)) return url;
  const { pathname, hash } = new URL(url, `https://site.invalid/stages/${stage.id}/`);
  const target = course.stages.find(({ id }) => pathname === `/stages/${id}/`);
  if (target) return `${target.id}.md${hash}`;
  return course.traps && pathname === "/reference/old-names/" ? trapsFile : undefined;
}
