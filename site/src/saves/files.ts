import type { Files } from "#engine/course";
import { replaceWork } from "./backups.ts";
import { saves } from "./store.ts";

/** The files that the learner has changed or added. */
export function editedFiles(): Files {
  return Object.fromEntries(saves.list("file").map(([path, { text }]) => [path, text]));
}

/** The learner's text, over the starters of whatever they have not touched. */
export function learnerFilesOver(starters: Files): Files {
  const files = Object.entries({ ...starters, ...editedFiles() });
  return Object.fromEntries(files.filter(([path]) => !saves.get("file", path)?.deleted));
}

/** A release may give a file where the learner had their own. Theirs moves aside, to stay in view. */
export function moveAsideFor(given: Files): void {
  for (const [path, { text }] of saves.list("file")) {
    if (!(path in given)) continue;
    const aside = path.replace(/\.\w+$/, ".mine$&");
    replaceWork(`Before the course added ${path}`, {
      files: { [aside]: { text }, [path]: null },
      progress: {},
    });
  }
}
