import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { Course } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { writeOutput } from "../grading/write.ts";
import { buildDeck } from "./build.ts";
import { findChromium } from "./chromium.ts";
import { type Deck, readSlides } from "./deck.ts";
import { printDeck } from "./pdf.ts";
import { readRunSheets, type RunSheet, slidesOnSheet } from "./run-sheets.ts";

export interface ExportOptions {
  /** The folder to write to. */
  pdf: string;
  runSheet?: string;
  address?: string;
}

function findRunSheet(root: string, course: Course, name: string): RunSheet {
  const sheets = readRunSheets(root, course);
  const sheet = sheets.find(({ id }) => id === name);
  if (sheet) return sheet;
  const ids = sheets.map(({ id }) => id).join(", ");
  const advice = ids ? `Choose from: ${ids}.` : "This course has none.";
  throw new UserError(`There is no run sheet "${name}". ${advice}`);
}

/** Writes a PDF of each deck. With a run sheet, only of the slides that it teaches. */
export async function exportDecks(
  root: string,
  course: Course,
  decks: Deck[],
  { pdf: out, runSheet, address }: ExportOptions,
): Promise<void> {
  const sheet = runSheet === undefined ? undefined : findRunSheet(root, course, runSheet);
  const prints = decks.flatMap((deck) => {
    const all = readSlides(root, deck);
    const pages = (sheet ? slidesOnSheet(sheet, deck, all) : all).map(({ number }) => number);
    return pages.length > 0 ? [{ deck, pages }] : [];
  });
  if (prints.length === 0) {
    throw new UserError(
      `The run sheet "${runSheet}" does not teach ${decks[0]?.id}. Name another deck, or none.`,
    );
  }
  const chromium = findChromium();
  await mkdir(out, { recursive: true }).catch(({ code }) => {
    throw new UserError(`"${out}" cannot be made into a folder (${code}). Give --pdf another.`);
  });
  for (const { deck, pages } of prints) {
    const path = join(resolve(out), `${deck.id}.pdf`);
    const built = await buildDeck(root, course, deck);
    writeOutput(path, await printDeck(chromium, built, { pages, runSheet, address }));
    console.log(`Wrote ${path}`);
  }
}
