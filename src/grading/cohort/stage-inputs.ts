import { hash } from "node:crypto";
import { type Course, type Files, pickFiles, type Stage } from "../../course/course.ts";
import { followImports } from "../../harness/reachable.ts";
import { resolveImport } from "../../harness/resolve.ts";
import type { Submission } from "../grade.ts";

/** A run hashes every stage of every hand-in, which `hashJson` would be slow at. */
export function quickHash(value: unknown): string {
  return hash("sha256", JSON.stringify(value)).slice(0, 32);
}

export interface StageInputs {
  /** Covers the course's part in the stage's verdict. */
  testsHash: string;
  /** The part of a submission that the stage can import, and a hash of it. */
  narrow(submission: Submission): { work: Submission; workHash: string };
}

/** Imports whose target is not a relative path or a package, spelt out. */
const computedImports = [
  /\b(import|require)\s*\((?!\s*["'][^"'\\/][^"'\\]*["']\s*\))/,
  /\bimport\.meta\.glob/,
  /\b(from|import)\s*["'](\/|[^"'\n]*\\)/,
];

const fileImport = /\b(?:from|import|require)[\s(]{0,20}["']([.#][^"'\n]*)/g;

/** Whether the outcome of a file's imports may depend on files that it does not name. */
function isOpenEnded(files: Files, path: string, text = ""): boolean {
  // The advice on a missing file depends on which others there are.
  const isMissing = (specifier: string): boolean =>
    !("file" in resolveImport({ files, packages: {} }, path, specifier));
  return (
    computedImports.some((form) => form.test(text)) ||
    [...text.matchAll(fileImport)].some(([, specifier = ""]) => isMissing(specifier))
  );
}

/** What a stage's verdict depends on, apart from the seed and the engine. */
export function stageInputs(course: Course, stage: Stage): StageInputs {
  const own = { ...course.given, ...course.tests };
  const entries = [stage.testFile, ...stage.files];
  const { paths: usual } = followImports({ ...own, ...course.solutions }, entries);
  const testsHash = quickHash([
    [stage.id, stage.files, stage.points, stage.timeLimitSeconds],
    pickFiles({ ...own, ...course.solutions }, usual),
    pickFiles(course.starters, stage.files),
  ]);
  // The tests are followed once, here, as far as the other files that they import.
  const { paths: fromTests } = followImports(
    { ...Object.fromEntries(usual.map((path) => [path, ""])), ...course.tests },
    entries,
  );
  const roots = fromTests.filter((path) => !Object.hasOwn(course.tests, path));

  function narrow(submission: Submission): { work: Submission; workHash: string } {
    const unusable = submission.problems.map(({ path, message }) => [path, message]);
    const everything = { ...submission.files, ...Object.fromEntries(unusable), ...course.given };
    const { paths } = followImports(everything, roots);
    const isOpen = (path: string): boolean => isOpenEnded(everything, path, submission.files[path]);
    const needed = (paths.some(isOpen) ? Object.keys(everything) : paths).sort();
    // Only what is hashed is sent to the sandbox, so nothing else can change a kept verdict.
    const work = {
      files: pickFiles(submission.files, needed),
      problems: submission.problems.filter(({ path }) => needed.includes(path)),
      refusal: submission.refusal,
    };
    return { work, workHash: quickHash([work, pickFiles(course.given, needed)]) };
  }

  return { testsHash, narrow };
}
