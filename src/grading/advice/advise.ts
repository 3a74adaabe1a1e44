import type { Files } from "../../course/course.ts";
import type { TrapBook } from "../../course/traps.ts";
import type { Advice } from "../../harness/report.ts";
import { findTraps } from "./find-traps.ts";
import { trapsPage } from "./suspects.ts";

/** More would bury the failure itself. The editor underlines them all. */
const maxAdvice = 5;

/** What to say of these files after a failed run: each trap once for a file, at its first line. */
export function adviseOn(book: TrapBook, files: Files): Advice[] {
  const advice = Object.entries(files).flatMap(([file, code]) =>
    findTraps(book, code)
      .filter(({ trap }, index, all) => all.findIndex((other) => other.trap === trap) === index)
      .filter(({ trap }) => !trap.stillWorks)
      .map(({ trap: { id, problem, fix }, line }) => {
        return { id, problem, fix, location: { file, line }, page: `${trapsPage}#${id}` };
      }),
  );
  return advice.slice(0, maxAdvice);
}
