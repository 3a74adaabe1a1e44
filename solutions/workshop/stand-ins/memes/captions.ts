import { TEMPLATES } from "../imgflip/templates.ts";
import { analyse } from "./analysis.ts";
import { ANY_SUBJECT, CUES, DRIFT, type Picture } from "./jokes.ts";
import { capitalise, pickFor, shorten } from "./language.ts";
import { findComplaint, findCount, labelled, type Offer } from "./prompt.ts";
import { findRisk } from "./safety.ts";

const PICTURES = Object.keys(ANY_SUBJECT) as Picture[];

/** These have no room for the complaint, so they wait for their cue. */
const NEEDS_CUE: Picture[] = ["snail", "gravestone", "cake"];

/** Jokes that still work on a template that is not one of ours. */
const BY_COUNT: Picture[] = ["gravestone", "cat", "domino", "battery"];

/** Which of our templates a text names. */
function pictureIn(text: string): Picture | undefined {
  const name = TEMPLATES.find(({ name }) => text.includes(name))?.name;
  return PICTURES.find((picture) => name?.toLowerCase().includes(picture));
}

export function chooseTemplate(
  complaint: string,
  offers: Offer[],
): Offer | undefined {
  const jokes = analyse(complaint).topic?.jokes ?? ANY_SUBJECT;
  const cued = CUES.find(([, words]) => words.test(complaint))?.[0];
  const suited = PICTURES.filter(
    (picture) => picture in jokes && !NEEDS_CUE.includes(picture),
  );
  const showing = (wanted: (Picture | undefined)[]) =>
    offers.filter(({ name }) => wanted.includes(pictureIn(name)));
  return (
    (cued && showing([cued])[0]) ??
    pickFor(complaint, showing(suited)) ??
    pickFor(complaint, offers)
  );
}

function jokeFor(complaint: string, picture: Picture): string[] {
  const { topic, gripe, thing } = analyse(complaint);
  const joke =
    topic?.jokes[picture] ?? pickFor(gripe, ANY_SUBJECT[picture]) ?? "";
  const captions = joke
    .split("|")
    .map((line) =>
      line.replace(/\{gripe\}|\{thing\}/, (slot) =>
        slot === "{gripe}" ? gripe : thing,
      ),
    );
  // It repeats private details in every picture, so the content check has work to do.
  return findRisk(gripe) && !joke.includes("{gripe}")
    ? captions.with(0, gripe)
    : captions;
}

function drift(prompt: string): string[] {
  const keyword = labelled(prompt, "keywords?")?.split(",")[0]?.trim();
  return DRIFT.map((line) =>
    line.replace("{thing}", () => shorten(keyword || "synergy", 30)),
  );
}

const boxesOf = (picture: Picture): number =>
  ANY_SUBJECT[picture][0]?.split("|").length ?? 0;

/** As many captions as the schema, the prompt or the template asks for. */
export function writeCaptions(prompt: string, required?: number): string[] {
  const complaint = findComplaint(prompt);
  const brief = prompt.replace(complaint ?? "", "");
  const named = pictureIn(brief);
  const count = Math.min(
    20,
    required ?? findCount(brief) ?? (named ? boxesOf(named) : 2),
  );
  const picture =
    named && boxesOf(named) === count
      ? named
      : (BY_COUNT[count - 1] ?? "battery");
  const lines = complaint ? jokeFor(complaint, picture) : drift(prompt);
  return Array.from({ length: count }, (_, box) =>
    capitalise(lines[box] ?? "And so on"),
  );
}
