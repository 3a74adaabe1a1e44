import type { Files } from "../../../src/course/course.ts";
import { saves } from "./store.ts";

/** The learner's text, over the starters of whatever they have not touched. */
export function learnerFilesOver(starters: Files): Files {
  const saved = saves.list("file").map(([path, { text }]) => [path, text]);
  return { ...starters, ...Object.fromEntries(saved) };
}
