import { mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import type { Course } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { buildDeck } from "../slides/build.ts";
import { findChromium } from "../slides/chromium.ts";
import { type Deck, deckPath, listDecks } from "../slides/deck.ts";
import { openCourse } from "./open-course.ts";
import { wholeNumber } from "./options.ts";

/** The deck that was named, or else all of them. */
function chooseDecks(root: string, course: Course, name?: string): [Deck, ...Deck[]] {
  const decks = listDecks(root, course);
  const [first, ...rest] = decks.filter(({ id }) => name === undefined || id === name);
  if (first) return [first, ...rest];
  throw new UserError(
    decks.length > 0
      ? `There is no deck "${name}". Choose from: ${decks.map(({ id }) => id).join(", ")}.`
      : "This course has no slides. Start with slides/opening.md.",
  );
}

async function exportDecks(
  root: string,
  course: Course,
  decks: Deck[],
  out: string,
): Promise<void> {
  const chromium = findChromium();
  await mkdir(out, { recursive: true }).catch(({ code }) => {
    throw new UserError(`"${out}" cannot be made into a folder (${code}). Give --pdf another.`);
  });
  const { printDeck } = await import("../slides/pdf.ts");
  for (const deck of decks) {
    const path = join(resolve(out), `${deck.id}.pdf`);
    await printDeck(chromium, await buildDeck(root, course, deck), path);
    console.log(`Wrote ${path}`);
  }
}

export function register(program: Command): void {
  program
    .command("slides")
    .description("edit a deck in Slidev, or export decks to PDF")
    .argument("[deck]", "opening, or a part's id (default: the first; with --pdf, all)")
    .option("--port <number>", "the first port to try", wholeNumber(0, 65535), 3030)
    .addOption(new Option("--pdf <dir>", "write PDFs to this folder").conflicts("port"))
    .action(
      async (
        name: string | undefined,
        options: { port: number; pdf?: string },
        command: Command,
      ) => {
        const { root, course } = openCourse(command);
        const decks = chooseDecks(root, course, name);
        if (options.pdf !== undefined) return exportDecks(root, course, decks, options.pdf);
        const { editDeck } = await import("../slides/edit.ts");
        const url = await editDeck(root, decks[0], options.port);
        console.log(`Slides:    ${url}\nPresenter: ${url}#/presenter/1`);
        console.log(`Edit ${deckPath(decks[0])}, and the page follows. Ctrl+C stops.`);
      },
    );
}
