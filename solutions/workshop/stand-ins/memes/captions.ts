import { shorten } from "../general/words.ts";
import { categoryOf } from "./analysis.ts";
import { DRIFT, FITTED, GENERAL, GRAVE, type Joke, PLAIN } from "./jokes.ts";

const LONGEST_CAPTION = 80;

// Up to a caption's length, ending at a clause if there is one, or else at a word.
const BY_WORD = /\S.{0,79}(?= |$)|\S{1,40}/gu;
const BY_CLAUSE = new RegExp(
  `\\S.{0,79}$|\\S.{15,78}(?:[.,;:!?](?= )|(?= (?:and|but|so|because) ))|${BY_WORD.source}`,
  "gu",
);

/** The complaint in at most `boxes` captions. One that is too long loses its middle. */
function spread(complaint: string, boxes: number): string[] {
  const text = complaint.replace(/\s+/g, " ");
  const [byClause = [], byWord = []] = [BY_CLAUSE, BY_WORD].map((line) =>
    (text.match(line) ?? []).map((part) => shorten(part, LONGEST_CAPTION)),
  );
  const whole = [byClause, byWord].find(({ length }) => length <= boxes);
  if (whole || boxes === 1) return whole ?? [shorten(text, LONGEST_CAPTION)];
  const end = text
    .slice(1 - LONGEST_CAPTION)
    .replace(/^\S* |^[\udc00-\udfff]/, "");
  return [...byWord.slice(0, boxes - 1), `…${end}`];
}

/** Empty unless the complaint is short, light, and on a subject that the rules know. */
function jokesFor(complaint: string): Joke[] {
  if (complaint.length > LONGEST_CAPTION || GRAVE.test(complaint)) return [];
  const fitted = FITTED.filter(([words]) => words.test(complaint)).map(
    ([, joke]) => joke,
  );
  const general = GENERAL[complaint.length % GENERAL.length];
  return [...fitted, ...(general && categoryOf(complaint) ? [general] : [])];
}

/** A word in the name of the template that suits the complaint, and has room for all of it. */
export function pictureFor(complaint: string): string {
  const boxes = spread(complaint, 4).length;
  return (
    jokesFor(complaint)[0]?.[0] ??
    (boxes <= 2 ? "Duck" : boxes === 3 ? "Domino" : "Battery")
  );
}

/** The complaint in its own words, and then a joke if one is safe. */
export function writeCaptions(
  complaint: string | undefined,
  boxes: number,
): string[] {
  const joke = jokesFor(complaint ?? "").find(({ length }) => length === boxes);
  const lines = complaint
    ? [...spread(complaint, boxes), ...(joke?.slice(1) ?? PLAIN)]
    : DRIFT;
  return Array.from({ length: boxes }, (_, box) => lines[box] ?? "…");
}
