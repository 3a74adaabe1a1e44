import { type Command, InvalidArgumentError, Option } from "commander";
import type { Course } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { type Deck, deckPath, listDecks } from "../slides/deck.ts";
import type { ExportOptions } from "../slides/export.ts";
import { openCourse } from "./open-course.ts";
import { wholeNumber } from "./options.ts";

type Options = Partial<ExportOptions> & { port: number };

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

/** As a person would type it: with or without "http://" and the last slash. */
function siteAddress(text: string): string {
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (url?.protocol.startsWith("http")) return url.origin + url.pathname.replace(/\/?$/, "/");
  throw new InvalidArgumentError("Use the course's address, such as 192.168.1.20:4321.");
}

export function register(program: Command): void {
  program
    .command("slides")
    .description("edit a deck in Slidev, or export decks to PDF")
    .argument("[deck]", "opening, or a part's id (default: the first; with --pdf, all)")
    .option("--port <number>", "the first port to try", wholeNumber(0, 65535), 3030)
    .addOption(new Option("--pdf <dir>", "write PDFs to this folder").conflicts("port"))
    .option("--run-sheet <id>", "with --pdf: print this run sheet's slides, times and tasks")
    .option("--address <url>", "with --pdf: print where learners find the course", siteAddress)
    .action(async (name: string | undefined, options: Options, command: Command) => {
      const { root, course } = openCourse(command);
      const decks = chooseDecks(root, course, name);
      const { pdf, port, runSheet, address } = options;
      if (pdf !== undefined) {
        const { exportDecks } = await import("../slides/export.ts");
        return exportDecks(root, course, decks, { pdf, runSheet, address });
      }
      if (runSheet ?? address) {
        throw new UserError("--run-sheet and --address are for PDFs. Add --pdf and a folder.");
      }
      const { editDeck } = await import("../slides/edit.ts");
      const url = await editDeck(root, decks[0], port);
      console.log(`Slides:    ${url}\nPresenter: ${url}#/presenter/1`);
      console.log(`Edit ${deckPath(decks[0])}, and the page follows. Ctrl+C stops.`);
    });
}
