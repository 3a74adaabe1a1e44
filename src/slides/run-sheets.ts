import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readYaml } from "../course/load.ts";
import { findStage, type Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { type Deck, listDecks, type Outline, readSlides, type Slide } from "./deck.ts";

const source = "slides/run-sheets.yaml";

const itemSchema = z.union([
  z.strictObject({ deck: z.string() }),
  z.strictObject({ stage: z.string(), tasks: z.array(z.int().positive()).optional() }),
  z.strictObject({ pause: z.string(), minutes: z.int().positive() }),
]);

const daySchema = z.strictObject({
  start: z.iso.time({ precision: -1 }).default("00:00"),
  minutes: z.int().positive(),
  items: z.array(itemSchema).min(1),
});

const runSheetsSchema = z.strictObject({
  formatVersion: z.literal(1),
  sheets: z.array(
    z.strictObject({
      id: z.string(),
      title: z.string(),
      summary: z.string(),
      skipOptional: z.boolean().default(false),
      days: z.array(daySchema).min(1),
    }),
  ),
});

/** One line of a run sheet. Every time is in whole minutes. */
export interface Slot {
  title: string;
  deckId?: string;
  stage?: Stage;
  /** The only tasks that there is time to write. */
  tasks?: number[];
  talk: number;
  exercise: number;
  debrief: number;
  pause: number;
}

export interface Day {
  /** Minutes after midnight. */
  start: number;
  end: number;
  slots: (Slot & { start: number })[];
}

export interface RunSheet {
  id: string;
  title: string;
  summary: string;
  skipOptional: boolean;
  days: Day[];
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);
const lengthOf = (slot: Slot): number => slot.talk + slot.exercise + slot.debrief + slot.pause;
const timeOf = (slides: Slide[]): number => Math.ceil(sum(slides.map(({ minutes }) => minutes)));
const noTime = { talk: 0, exercise: 0, debrief: 0, pause: 0 };

export const minutesAlone = ({ hours }: Stage): number => Math.round(hours * 60);

/** A part's cover goes with its first stage, and its closing slides with its last. */
function slidesOf(slides: Slide[], stage: Stage): Slide[] {
  let current = slides.find((slide) => slide.stage)?.stage;
  return slides.filter((slide) => (current = slide.stage ?? current)?.id === stage.id);
}

export const slotsOf = ({ days }: RunSheet): Slot[] => days.flatMap(({ slots }) => slots);

const isSkipped = ({ settings }: Slide, skipOptional: boolean): boolean =>
  skipOptional && settings.optional === true;

/** The slides of a deck that a run sheet has time for. */
export function slidesOnSheet(sheet: RunSheet, deck: Deck, slides: Slide[]): Slide[] {
  const taught = slotsOf(sheet)
    .filter(({ deckId }) => deckId === deck.id)
    .flatMap(({ stage }) => (stage ? slidesOf(slides, stage) : slides));
  return slides.filter((slide) => taught.includes(slide) && !isSkipped(slide, sheet.skipOptional));
}

function toSlot(
  course: Outline,
  decks: (Deck & { slides: Slide[] })[],
  item: z.infer<typeof itemSchema>,
  skipOptional: boolean,
): Slot {
  if ("pause" in item) return { ...noTime, title: item.pause, pause: item.minutes };

  const stage = "stage" in item ? findStage(course, item.stage) : undefined;
  const deckId = "deck" in item ? item.deck : stage?.partId;
  const deck = decks.find(({ id }) => id === deckId);
  if (!deck)
    throw new UserError(`${source} needs slides/${deckId}.md. Add it, or correct the name.`);
  const slides = deck.slides.filter((slide) => !isSkipped(slide, skipOptional));
  if (!stage) return { ...noTime, title: deck.label, deckId, talk: timeOf(slides) };

  const own = slidesOf(slides, stage);
  const after = own.findIndex(({ settings }) => settings.layout === "exercise") + 1 || own.length;
  const [talk, debrief] = [timeOf(own.slice(0, after)), timeOf(own.slice(after))];
  return { ...noTime, ...item, title: stage.title, deckId, stage, talk, debrief };
}

/** Exercises share what talks and pauses leave, by each stage's hours, and get no more than those. */
function fillDay(slots: Slot[], { start: time, minutes }: z.infer<typeof daySchema>): Day {
  const fixed = sum(slots.map(lengthOf));
  const wanted = slots.map(({ stage }) => (stage ? minutesAlone(stage) : 0));
  if (fixed >= minutes) {
    throw new UserError(
      `${source}: talks and pauses take ${fixed} of a day's ${minutes} minutes. ` +
        "Lengthen the day, or take something out.",
    );
  }
  const share = Math.min(1, (minutes - fixed) / sum(wanted));
  // Rounding the running total, and not each exercise, keeps the day exact.
  const upTo = (count: number): number => Math.round(sum(wanted.slice(0, count)) * share);
  const filled = slots.map((slot, index) => ({ ...slot, exercise: upTo(index + 1) - upTo(index) }));
  const spare = minutes - sum(filled.map(lengthOf));
  if (spare > 0) filled.push({ ...noTime, title: "Time to spare", pause: spare });

  const start = Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  const startOf = (index: number): number => start + sum(filled.slice(0, index).map(lengthOf));
  return {
    start,
    end: startOf(filled.length),
    slots: filled.map((slot, index) => ({ ...slot, start: startOf(index) })),
  };
}

/** The course's timetables, if it has any. Talks are timed by the slides' notes. */
export function readRunSheets(root: string, course: Outline): RunSheet[] {
  if (!existsSync(join(root, source))) return [];
  const decks = listDecks(root, course).map((deck) => ({
    ...deck,
    slides: readSlides(root, deck),
  }));
  return readYaml(root, source, runSheetsSchema).sheets.map(({ days, ...sheet }) => ({
    ...sheet,
    days: days.map((day) =>
      fillDay(
        day.items.map((item) => toSlot(course, decks, item, sheet.skipOptional)),
        day,
      ),
    ),
  }));
}
