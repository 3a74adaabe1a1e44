import type { Course } from "../../course/course.ts";
import { UserError } from "../../course/user-error.ts";

export const originFile = "workshop.json";

interface Origin {
  formatVersion?: unknown;
  course?: { id?: unknown };
}

function parseOrigin(text: string): Origin {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    // The file only describes the workspace, so damage to it is no reason to refuse the work.
    return {};
  }
}

/** Refuses a workspace whose workshop.json says that this release cannot work on it. */
export function checkOrigin(text: string, { manifest }: Pick<Course, "manifest">): void {
  const { formatVersion, course } = parseOrigin(text);
  if (typeof formatVersion === "number" && formatVersion > 1) {
    throw new UserError(
      `${originFile} has format ${formatVersion}, so a newer release made this workspace. ` +
        "Update your copy of the course, and try again.",
    );
  }
  if (typeof course?.id === "string" && course.id !== manifest.id) {
    throw new UserError(
      `${originFile} says that this workspace is for another course, "${course.id.slice(0, 80)}", ` +
        `and not for "${manifest.id}". Use that course, or this course's workspace.`,
    );
  }
}
