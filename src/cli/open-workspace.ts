import type { Command } from "commander";
import type { Course } from "../course/course.ts";
import { linkWorkspace } from "../workspace/course-link.ts";
import { outdatedNotice } from "../workspace/origin.ts";
import { findWorkspace } from "../workspace/workspace.ts";
import { openCourse } from "./open-course.ts";

interface OpenWorkspace {
  course: Course;
  courseRoot: string;
  root: string;
  /** Says that the workspace needs an update. It has been printed. */
  notice?: string;
}

/** The workspace that a learner's command works on, and its course. */
export function openWorkspace(command: Command, folder: string): OpenWorkspace {
  const { root: courseRoot, course } = openCourse(command);
  const root = findWorkspace(course, folder);
  linkWorkspace(root, courseRoot);
  const notice = outdatedNotice(course, root);
  if (notice) console.error(`${notice}\n`);
  return { course, courseRoot, root, notice };
}
