import type { Files } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { baseName, checkLimit, createBudget, folderOf } from "../grading/hand-in/entry.ts";
import { originFile } from "../grading/hand-in/origin.ts";
import { createTextReader } from "../grading/hand-in/source-text.ts";

export interface ZippedProject {
  files: Files;
  /** Why each file that could not be taken was left out, by path. */
  leftOut: Record<string, string>;
}

/** Keys, and what running a project leaves in it. */
const passedOver = /^(\.env(\.(?!example$).*)?|\.DS_Store|package-lock\.json|.*\.db(-\w+)?)$/;

/** Reads a zip of a project's folder. `problemWith` is given a path, and those taken before it. */
export async function readProjectZip(
  zip: Blob,
  problemWith: (path: string, taken: string[]) => string | undefined,
): Promise<ZippedProject> {
  const { listZip } = await import("../grading/hand-in/list-zip.ts");
  const listed = await listZip(zip, createBudget(), (path) => !passedOver.test(baseName(path)));
  const [root] = listed
    .filter(({ path }) => baseName(path) === "package.json")
    .map(({ path }) => folderOf(path))
    .sort((a, b) => a.length - b.length);
  if (root === undefined) {
    throw new UserError("The zip has no package.json. Make a zip of the project's whole folder.");
  }
  if (listed.some(({ path }) => path === root + originFile)) {
    throw new UserError("That is a workspace of the course. Import it on a stage's page.");
  }
  const entries = listed.filter(({ path }) => path.startsWith(root));
  checkLimit("sourceFiles", entries.length);

  const readText = createTextReader();
  const project: ZippedProject = { files: {}, leftOut: {} };
  for (const entry of entries) {
    const path = entry.path.slice(root.length);
    const refusal = problemWith(path, Object.keys(project.files));
    const { text, problem } = refusal ? {} : await readText(entry);
    if (text === undefined) project.leftOut[path] = refusal ?? `It ${problem}`;
    else project.files[path] = text;
  }
  return project;
}
