import type { NodePath } from "@babel/traverse";
import type { Trap, TrapBook } from "../../course/traps.ts";
import { createMatcher } from "./pattern.ts";
import { codeFollows, isDropped, isOwnProperty, listPaths } from "./syntax.ts";

/** A trap in a file. `from` and `to` are the offsets of the word to underline. */
export interface Sighting {
  trap: Trap;
  line: number;
  from: number;
  to: number;
}

/** The search runs outside the sandbox and its clock, so it takes on no more than this. */
const maxCharacters = 100_000;

const conditions = { "code-follows": codeFollows, "value-is-dropped": isDropped };

function sighting(trap: Trap, place: NodePath): Sighting {
  const { start, end, loc } = place.node;
  const to = place.isFunction() ? start! + "async".length : end!;
  return { trap, line: loc!.start.line, from: start!, to };
}

/** Like `findTraps`, but it throws if the code or a pattern cannot be read. */
export function searchCode({ shapes, sections }: TrapBook, code: string): Sighting[] {
  const paths = listPaths(code);
  const match = createMatcher(shapes);
  const everywhere = (patterns: string[] = [], where?: Trap["where"]): NodePath[][] =>
    patterns.flatMap((pattern) =>
      paths.flatMap((path) => {
        const parts = match(pattern, path);
        return parts && (!where || conditions[where](path)) ? [parts] : [];
      }),
    );

  function sightingsOf(trap: Trap): Sighting[] {
    const places = everywhere(trap.match, trap.where).flatMap((parts) => parts.slice(-1));
    if (places.length === 0 || everywhere(trap.unlessFileHas).length > 0) return [];
    if (trap.ifFileHas && everywhere(trap.ifFileHas).length === 0) return [];
    const cleared = new Set(everywhere(trap.unless).flat());
    return [...new Set(places)]
      .filter((place) => !cleared.has(place) && !isOwnProperty(place, paths))
      .map((place) => sighting(trap, place));
  }

  return sections
    .flatMap(({ traps }) => traps.flatMap(sightingsOf))
    .sort((a, b) => a.from - b.from);
}

/** The known traps in one file, from the top. Code that cannot be read has none. */
export function findTraps(book: TrapBook, code: string): Sighting[] {
  try {
    return code.length > maxCharacters ? [] : searchCode(book, code);
  } catch {
    return [];
  }
}
