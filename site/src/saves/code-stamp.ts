// A result holds only for the code that it judged. A stamp names that code, so that any page can
// tell from the saves alone whether the result still holds.
import type { Files } from "#engine/course";
import { hashJson } from "#engine/judging";
import type { Progress } from "./format.ts";
import { saves } from "./store.ts";

export type CodeStamp = NonNullable<Progress["code"]>;

/** Every stamp is checked at every keystroke, which changes one file. */
const lastHashed = new Map<string, { text: string; hash: string }>();

function hashOf(path: string, text: string | undefined): string | null {
  if (text === undefined) return null;
  const last = lastHashed.get(path);
  if (last?.text === text) return last.hash;
  const hash = hashJson(text).slice(0, 16);
  lastHashed.set(path, { text, hash });
  return hash;
}

/** `edited` lacks the files that are untouched starters. */
export function stampCode(paths: string[], edited: Files): CodeStamp {
  return Object.fromEntries(paths.map((path) => [path, hashOf(path, edited[path])]));
}

/** Whether the saved files are still the stamped ones. Reactive. */
export function isCurrent(stamp: CodeStamp): boolean {
  return Object.entries(stamp).every(
    ([path, hash]) => hashOf(path, saves.get("file", path)?.text) === hash,
  );
}
