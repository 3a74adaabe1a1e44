import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { loadCourse } from "../../src/course/load.ts";

export const tinyRoot = fileURLToPath(new URL("../fixtures/tiny-course", import.meta.url));
export const tinyCourse = loadCourse(tinyRoot);

/** A copy of the fixture course. An edit is new text, a change to the old text, or null to delete. */
export function editedCourse(edits: Record<string, string | null | ((text: string) => string)>) {
  const root = mkdtempSync(join(tmpdir(), "tiny course "));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  cpSync(tinyRoot, root, { recursive: true });
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(root, file);
    mkdirSync(dirname(path), { recursive: true });
    if (edit === null) rmSync(path);
    else writeFileSync(path, typeof edit === "string" ? edit : edit(readFileSync(path, "utf8")));
  }
  return root;
}
