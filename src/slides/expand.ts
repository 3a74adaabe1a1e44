import { stringify } from "yaml";
import { checkpointBranch, type Course, type Stage } from "../course/course.ts";
import { readTasks } from "../course/lesson.ts";
import { readCourseFile } from "../course/load.ts";
import { readSnippet } from "../course/snippet.ts";
import { UserError } from "../course/user-error.ts";
import { mistakeList, steppedCode } from "./code.ts";
import { type Deck, listDecks, onSlide, readSlides, type Slide } from "./deck.ts";
import { minutesAlone, readRunSheets, slotsOf } from "./run-sheets.ts";

/** What the theme is told about a stage. */
export interface StageFacts extends Pick<
  Stage,
  "id" | "number" | "title" | "summary" | "concepts"
> {
  branch?: string;
  /** Parts are independent, so there is nothing to catch up on. */
  opensPart: boolean;
}

/** How long an exercise takes: alone, or on one of the run sheets. */
export interface Pace {
  id: string;
  title: string;
  minutes: number;
  tasks?: number[];
}

/** The deck that follows this one: alone, or on one of the run sheets. */
export interface Onward extends Pick<Pace, "id" | "title"> {
  deck?: Pick<Deck, "id" | "label" | "title">;
}

const alone = { id: "alone", title: "Alone" };

function factsOf(course: Course, stage: Stage): StageFacts {
  const { id, number, title, summary, concepts } = stage;
  const branch = checkpointBranch(stage);
  const opensPart = course.stages[number - 2]?.partId !== stage.partId;
  return { id, number, title, summary, concepts, branch, opensPart };
}

function pacesOf(root: string, course: Course, stage: Stage): Pace[] {
  const inRooms = readRunSheets(root, course).flatMap((sheet) =>
    slotsOf(sheet)
      .filter((slot) => slot.stage?.id === stage.id)
      .map(({ exercise, tasks }) => ({
        id: sheet.id,
        title: sheet.title,
        minutes: exercise,
        tasks,
      })),
  );
  return [{ ...alone, minutes: minutesAlone(stage) }, ...inRooms];
}

function onwardFrom(root: string, course: Course, deck: Deck): Onward[] {
  const decks = listDecks(root, course).map(({ id, label, title }) => ({ id, label, title }));
  const after = (order: string[]): Onward["deck"] =>
    decks.find(({ id }) => id === order[order.lastIndexOf(deck.id) + 1]);
  const inCourse = after(decks.map(({ id }) => id));
  const onSheets = readRunSheets(root, course).map((sheet) => {
    const order = slotsOf(sheet).flatMap(({ deckId }) => deckId ?? []);
    const next = order.includes(deck.id) ? after(order) : undefined;
    return { id: sheet.id, title: sheet.title, deck: next ?? inCourse };
  });
  return [{ ...alone, deck: inCourse }, ...onSheets];
}

function formatNotes({ notes, settings }: Slide): string {
  const skip = settings.optional ? " · skip it when time is short" : "";
  return notes
    .replace(/^Time: (.*)/, `**Time:** $1${skip}\n`)
    .replace(/^Q: /gm, "\n**They ask:** ")
    .replace(/^A: /gm, "\n**Answer:** ")
    .replace(/^\[click\]/gm, "\n$&");
}

function expandSlide(root: string, course: Course, deck: Deck, slide: Slide): string {
  const { stage: opens, optional, figure, code, steps = {}, mistakes, ...slidev } = slide.settings;
  const settings: Record<string, unknown> = slidev;
  const content = [slide.content];
  const stage = (): Stage => {
    if (slide.stage) return slide.stage;
    throw new UserError('It belongs to no stage. Put it after a slide with "stage:".');
  };

  if (slide.stage) settings.stage = factsOf(course, slide.stage);
  if (opens) {
    Object.assign(settings, { layout: "stage", routeAlias: stage().id, title: stage().title });
  }
  if (slidev.layout === "exercise") {
    settings.title = `Your turn: ${stage().title}`;
    settings.tasks = readTasks(root, stage().id).map(({ title }) => title);
    settings.paces = pacesOf(root, course, stage());
  }
  if (figure) {
    const svg = readCourseFile(root, figure === "stage" ? stage().figure : figure);
    Object.assign(settings, { layout: "figure", svg: svg.slice(svg.indexOf("<svg")) });
  }
  if (code) content.push(steppedCode(readSnippet(root, code), steps));
  if (mistakes) content.push(mistakeList(root, course, stage(), mistakes));
  if (slide.number === 1) {
    const { label, title, summary } = deck;
    const stages = deck.stages.map((each) => factsOf(course, each));
    const onward = onwardFrom(root, course, deck);
    const themeConfig = { course: course.manifest.title, label, summary, stages, onward };
    Object.assign(settings, { title, themeConfig });
  }
  if (slidev.layout === "parts") {
    settings.parts = course.manifest.parts.map(({ id, title, summary }) => ({
      id,
      title,
      summary,
    }));
  }

  // One line for each value, so that no text can be taken for the "---" between slides.
  const frontmatter = stringify(
    { layout: "default", ...settings },
    { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true },
  );
  return `---\n${frontmatter}---\n\n${content.join("\n\n")}\n\n<!--\n${formatNotes(slide)}\n-->\n`;
}

/** A deck as plain Slidev Markdown, with everything that it takes from the course written out. */
export function expandDeck(root: string, course: Course, deck: Deck): string {
  return readSlides(root, deck)
    .map((slide) => onSlide(deck, slide.number, () => expandSlide(root, course, deck, slide)))
    .join("\n");
}
