import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { parseSync } from "@slidev/parser/core";
import * as z from "zod";
import { type Course, findStage, type Stage } from "../course/course.ts";
import { listFiles, readCourseFile } from "../course/load.ts";
import { UserError } from "../course/user-error.ts";

export type Outline = Pick<Course, "manifest" | "stages">;

export interface Deck {
  /** "opening", or a part's id. */
  id: string;
  /** "Opening", or "Part 2". */
  label: string;
  title: string;
  summary: string;
  stages: Stage[];
}

/** What a slide's frontmatter may hold besides Slidev's own settings. docs/teaching.md has each. */
const settingsSchema = z.looseObject({
  layout: z.string().optional(),
  stage: z.string().optional(),
  optional: z.boolean().optional(),
  figure: z.string().optional(),
  code: z
    .strictObject({ file: z.string(), from: z.string().optional(), to: z.string().optional() })
    .optional(),
  steps: z.record(z.string(), z.string()).optional(),
  mistakes: z.record(z.string(), z.string()).optional(),
});

export interface Slide {
  /** Its position in the deck, from 1. */
  number: number;
  settings: z.infer<typeof settingsSchema>;
  content: string;
  notes: string;
  /** How long the teacher talks, from the "Time:" line of the notes. */
  minutes: number;
  /** Set from a stage's title slide to its debrief. */
  stage?: Stage;
}

export const deckPath = ({ id }: Pick<Deck, "id">): string => `slides/${id}.md`;

/** The decks that the course has a file for, in teaching order. */
export function listDecks(root: string, { manifest, stages }: Outline): Deck[] {
  const { title, tagline } = manifest;
  const parts = manifest.parts.map((part, index) => ({
    ...part,
    label: `Part ${index + 1}`,
    stages: stages.filter(({ partId }) => partId === part.id),
  }));
  return [
    { id: "opening", label: "Opening", title, summary: tagline, stages: [] },
    ...parts,
  ].filter((deck) => existsSync(join(root, deckPath(deck))));
}

/** Runs `read`, and names the slide in any mistake that it finds. */
export function onSlide<Result>(deck: Deck, number: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new UserError(`${deckPath(deck)}, slide ${number}: ${cause}`);
  }
}

type Source = ReturnType<typeof parseSync>["slides"][number];

/** A file's slides. One with "src:" stands for those of that file, or of each file in that folder. */
function parseFile(root: string, path: string): Source[] {
  return parseSync(readCourseFile(root, path), path).slides.flatMap((slide) => {
    const { src } = slide.frontmatter;
    if (typeof src !== "string") return slide;
    const source = posix.join(posix.dirname(path), src);
    const names = source.endsWith("/") ? listFiles(join(root, source)) : [""];
    return names.flatMap((name) => parseFile(root, source + name));
  });
}

export function readSlides(root: string, deck: Deck): Slide[] {
  const slides = parseFile(root, deckPath(deck));
  let stage: Stage | undefined;
  return slides.map(({ frontmatter, frontmatterDoc, content, note: notes = "" }, index) =>
    onSlide(deck, index + 1, () => {
      if (frontmatterDoc?.errors[0]) throw frontmatterDoc.errors[0];
      const settings = settingsSchema.parse(frontmatter);
      if (settings.stage) stage = findStage(deck, settings.stage);
      const minutes = Number(/^Time: ([\d.]+) min/.exec(notes)?.[1] ?? 0);
      const slide = { number: index + 1, settings, content, notes, minutes, stage };
      if (settings.mistakes) stage = undefined;
      return slide;
    }),
  );
}
