import { type Course, type Files, pickFiles, type Stage } from "../course/course.ts";
import type { TrapBook } from "../course/traps.ts";
import { searchCode } from "../grading/advice/find-traps.ts";
import { readFolder } from "./cases.ts";
import type { Problem } from "./problem.ts";

function exampleProblems(book: TrapBook): string[] {
  const traps = book.sections.flatMap((section) => section.traps);
  const foundIn = (code: string): string[] => searchCode(book, code).map(({ trap }) => trap.id);
  return traps.flatMap(({ id, wrong, right }, index) => {
    const messages = foundIn(right).map((other) => `The right example of ${id} matches ${other}.`);
    if (!foundIn(wrong).includes(id)) messages.push(`${id} does not match its wrong example.`);
    if (traps.findIndex((trap) => trap.id === id) < index) messages.push(`${id} is listed twice.`);
    return messages;
  });
}

/** The code that learners are shown as right, by its path in the course. */
function rightCode(root: string, course: Course, { id, files }: Stage): Files {
  const below = (folder: string, found: Files): [string, string][] =>
    Object.entries(found).map(([path, code]) => [`${folder}/${path}`, code]);
  return Object.fromEntries([
    ...below("solutions", pickFiles(course.solutions, files)),
    ...below(`stages/${id}/starter`, pickFiles(course.starters, files)),
    ...below(`stages/${id}/alternative`, readFolder(root, `stages/${id}/alternative`)),
  ]);
}

/** Traps that miss their own example, or that would be said of right code. */
export function trapProblems(root: string, course: Course, stages: Stage[]): Problem[] {
  const { traps: book, manifest } = course;
  if (!book || !manifest.traps) return [];
  const source = manifest.traps;
  try {
    const falseAlarms = stages
      .flatMap((stage) => Object.entries(rightCode(root, course, stage)))
      .filter(([path]) => /\.m?[jt]s$/.test(path))
      .flatMap(([path, code]) =>
        searchCode(book, code).map(
          ({ trap, line }) => `${trap.id} matches ${path}:${line}. Narrow it, or mend that line.`,
        ),
      );
    return [...exampleProblems(book), ...falseAlarms].map((message) => ({ file: source, message }));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return [{ file: source, message: `A pattern or its code cannot be read: ${error.message}` }];
  }
}
