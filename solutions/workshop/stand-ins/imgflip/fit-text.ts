export const LINE_HEIGHT = 1.2;

const LARGEST_SIZE = 40;

// A worker cannot measure text, so these widths, in ems, err on the wide side.
const widths: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ iljI.,:;'|]/, 0.32],
  [/[ftr!()-]/, 0.42],
  [/[mwMW@%]/, 1],
  [/[A-Z&]/, 0.78],
  [/[!-~\p{sc=Hebrew}]/u, 0.63],
  [/[\p{sc=Arabic}\p{sc=Thai}]/u, 0.72],
  [/[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u, 0.8],
];
const WIDE = 1.05;
const EMOJI = 1.35;
const emoji = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u;

const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
const words = new Intl.Segmenter("en", { granularity: "word" });

const split = (text: string, segmenter: Intl.Segmenter): string[] =>
  Array.from(segmenter.segment(text), ({ segment }) => segment);

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

interface Piece {
  text: string;
  width: number;
}

function measure(grapheme: string): Piece {
  const each = [...grapheme].map(
    (sign) => widths.find(([pattern]) => pattern.test(sign))?.[1] ?? WIDE,
  );
  return { text: grapheme, width: emoji.test(grapheme) ? EMOJI : sum(each) };
}

/** Runs that stay on one line. Thai and Chinese need no spaces to have them. */
function unbreakableRuns(text: string): Piece[][] {
  const runs: string[] = [];
  for (const word of split(text, words)) {
    const last = runs.at(-1) ?? "";
    const clings =
      /^(?![\p{Ps}\p{Pi}])[\s\p{P}]/u.test(word) && !last.endsWith(" ");
    const opened = /(^["']|[\p{Ps}\p{Pi}])$/u.test(last);
    runs.push(clings || opened ? `${runs.pop() ?? ""}${word}` : word);
  }
  return runs.map((run) => split(run, graphemes).map(measure));
}

const widthOf = (run: Piece[]): number => sum(run.map(({ width }) => width));

function wrap(runs: Piece[][], room: number): string[] {
  const lines: Piece[][] = [];
  const parts = runs.flatMap((run) =>
    widthOf(run) > room ? run.map((piece) => [piece]) : [run],
  );
  for (const part of parts) {
    const line = lines.at(-1);
    if (line && widthOf(line) + widthOf(part) <= room) line.push(...part);
    else lines.push([...part]);
  }
  return lines.map((line) =>
    line
      .map(({ text }) => text)
      .join("")
      .trim(),
  );
}

/** The largest font size at which all of the text fits, and its lines. */
export function fitText(
  text: string,
  width: number,
  height: number,
): { size: number; lines: string[] } {
  const runs = unbreakableRuns(text.trim().replace(/\s+/g, " "));
  const widest = runs.reduce((most, run) => Math.max(most, widthOf(run)), 0);
  // Shrinking to keep a word whole is worth it only while it stays readable.
  const keepsWords = Math.floor(width / widest);
  let size = Math.min(LARGEST_SIZE, keepsWords >= 15 ? keepsWords : Infinity);
  for (; ; size = Math.floor(size * 9.5) / 10) {
    const lines = wrap(runs, width / size);
    if (lines.length * size * LINE_HEIGHT <= height) return { size, lines };
  }
}
