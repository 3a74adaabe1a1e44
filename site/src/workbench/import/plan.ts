import type { Course, Files } from "#engine/course";
import { hashText } from "#engine/download";
import { createTrial } from "../../judging/trial.ts";
import { plural } from "../../lib/words.ts";
import type { CodeStamp } from "../../saves/code-stamp.ts";
import { editedFiles } from "../../saves/files.ts";
import type { Progress } from "../../saves/format.ts";
import { isPassing, progressOf } from "../../saves/progress.ts";
import { filesChange, replace } from "../actions.ts";
import type { Bench } from "../bench.ts";
import formerStarters from "./former-starters.json";

export interface Offer {
  path: string;
  /** With "gone", the zip lacks the file, and importing that deletes it. */
  replaces: "nothing" | "starter" | "edit" | "pass" | "gone";
  /** The zip has the course's solution here. */
  isSolution: boolean;
  /** Whether it is imported unless the learner chooses otherwise. */
  advised: boolean;
}

export interface Plan {
  /** The zip's files that differ from the learner's, by path. */
  offers: Offer[];
  /** The files that the learner has edited here, and that are untouched starters in the zip. */
  spared: string[];
}

/** A zip may come from an earlier release, whose starters are known by their hashes. */
function isStarter({ starters }: Course, path: string, text: string): boolean {
  if (!(path in starters)) return false;
  const known = [hashText(starters[path]!), ...Object.values(formerStarters).flat()];
  return known.includes(hashText(text));
}

function whatIsAt(course: Course, path: string, edited: Files): Offer["replaces"] {
  if (!(path in edited)) return path in course.starters ? "starter" : "nothing";
  const { id = "" } = course.stages.find(({ files }) => files.includes(path)) ?? {};
  return isPassing(id) && progressOf(id)?.state === "passed" ? "pass" : "edit";
}

export function planImport(course: Course, zipped: Files): Plan {
  const edited = editedFiles();
  const plan: Plan = { offers: [], spared: [] };
  for (const path of Object.keys(zipped).sort()) {
    const text = zipped[path]!;
    if (text === edited[path]) continue;
    if (isStarter(course, path, text)) {
      if (path in edited) plan.spared.push(path);
      continue;
    }
    const replaces = whatIsAt(course, path, edited);
    const isSolution = text === course.solutions[path];
    // Catching up on another device is no reason to lose a pass of one's own.
    plan.offers.push({ path, replaces, isSolution, advised: !(isSolution && replaces === "pass") });
  }
  return plan;
}

/** What is known of a stage's code before it is tested. The course's own code needs no test. */
function progressOn(course: Course, code: CodeStamp, edited: Files): Progress {
  const at = Date.now();
  return Object.keys(code).every((path) => edited[path] === course.solutions[path])
    ? { state: "reference", at, code }
    : { state: "started", at, unchecked: true };
}

/** Puts the files in. Each begun stage that uses one of them is then tested again. */
export function importFiles(bench: Bench, course: Course, files: Files): void {
  const paths = Object.keys(files);
  const edited = { ...editedFiles(), ...files };
  const progress: Record<string, Progress> = {};
  for (const stage of course.stages) {
    const { code } = createTrial(course, stage, edited);
    if (stage.files.some((path) => path in edited) && paths.some((path) => path in code)) {
      progress[stage.id] = progressOn(course, code, edited);
    }
  }
  replace(bench, "Before importing a zip", `Imported ${plural(paths.length, "file")}.`, {
    files: filesChange(bench, paths, files),
    progress,
  });
}
