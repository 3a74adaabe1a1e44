import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Course, pickFiles, type Stage } from "../course/course.ts";
import { listFiles, readCourseFile } from "../course/load.ts";
import { UserError } from "../course/user-error.ts";
import { writeOutput, writing } from "../grading/write.ts";

export interface Replacement {
  /** The workspace paths that changed. */
  changed: string[];
  /** The number of the save that holds what was there, if anything was. */
  save?: number;
}

export function savePath(root: string, save: number | "" = ""): string {
  return join(root, ".workshop", "saved", String(save));
}

function listSaves(root: string): number[] {
  const names = existsSync(savePath(root)) ? readdirSync(savePath(root)) : [];
  return names.filter((name) => /^\d+$/.test(name)).map(Number);
}

/** Copies, byte for byte, every file that is about to change. Only then does it write. */
function replaceFiles(root: string, files: [path: string, content: Buffer][]): Replacement {
  const changes = files
    .map(([path, content]) => {
      const file = join(root, path);
      return { path, content, old: existsSync(file) ? readFileSync(file) : undefined };
    })
    .filter(({ content, old }) => !old?.equals(content));

  let save: number | undefined;
  if (changes.some(({ old }) => old)) {
    save = Math.max(0, ...listSaves(root)) + 1;
    const folder = savePath(root, save);
    writing(folder, () => {
      mkdirSync(savePath(root), { recursive: true });
      // This fails if the folder exists, so no save is ever written over.
      mkdirSync(folder);
    });
    for (const { path, old } of changes) if (old) writeOutput(join(folder, path), old);
  }
  for (const { path, content } of changes) writeOutput(join(root, path), content);
  return { changed: changes.map(({ path }) => path), save };
}

function hasBegun(course: Course, root: string, partId: string): boolean {
  const isEdited = (path: string): boolean =>
    existsSync(join(root, path)) && readCourseFile(root, path) !== course.starters[path];
  return course.stages.some((stage) => stage.partId === partId && stage.files.some(isEdited));
}

/**
 * Puts the reference in for the stages before `stage`, and any later starter that is missing.
 * A stage needs nothing from another part, so a part that the learner has begun stays theirs.
 */
export function catchUp(course: Course, root: string, stage: Stage): Replacement {
  const earlier = course.stages
    .slice(0, stage.number - 1)
    .filter(({ partId }) => partId === stage.partId || !hasBegun(course, root, partId))
    .flatMap(({ files }) => files);
  const files = Object.entries({ ...course.starters, ...pickFiles(course.solutions, earlier) })
    .filter(([path]) => earlier.includes(path) || !existsSync(join(root, path)))
    .map(([path, text]): [string, Buffer] => [path, Buffer.from(text)]);
  return replaceFiles(root, files);
}

export function restoreSave(root: string, name: string): Replacement {
  const save = Number(name);
  const saves = listSaves(root).sort((a, b) => a - b);
  if (!saves.includes(save)) {
    const choices = saves.length > 0 ? `Use one of: ${saves.join(", ")}.` : "It has none.";
    throw new UserError(`This workspace has no save "${name}". ${choices}`);
  }
  const folder = savePath(root, save);
  return replaceFiles(
    root,
    listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]),
  );
}
