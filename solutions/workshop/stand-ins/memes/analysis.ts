import { FILLER, shorten, wordsIn } from "./language.ts";
import { findRisk } from "./safety.ts";
import { findTopic, type Topic } from "./topics.ts";

export interface Analysis {
  topic?: Topic;
  /** Words for the mood, the closest first. */
  moods: string[];
  /** From 1 to 5. */
  intensity: number;
  keywords: string[];
  /** What the complaint is about, such as "the printer". */
  thing: string;
  /** As much of the complaint as fits in a caption. */
  gripe: string;
}

const MOODS: [moods: string, words: RegExp][] = [
  [
    "anxious worried stressed",
    /\b(worr|anxi|scared|nervous|panic|afraid|dread|stress)/i,
  ],
  [
    "exhausted tired sad",
    /\b(exhaust|tired|drain|burn(ed|t)|all day|back.to.back|endless)/i,
  ],
  [
    "resigned sad disappointed",
    /\b(whatever|as usual|of course|give up|gave up|oh well|typical|sigh)\b/i,
  ],
  ["angry furious frustrated", /\b(hate|furious|angry|rage|livid)\b/i],
  ["annoyed irritated", /\b(annoy|irritat|a bit|slightly|keeps?\b|mildly)/i],
];

const STRONG =
  /\b(hate|worst|furious|awful|terrible|never|always|every|again|sucks?|useless|nightmare)\b/gi;
const MILD = /\b(a bit|a little|slightly|mildly|kind of)\b/i;

/** Ends the name of a thing: "the lift | smells", "my plant | died". */
const VERB =
  /^(\w+(ed|ing|[^su]s)|broke|ate|went|stole|lost|fell|ran|came|took|made)$/i;

function intensityOf(complaint: string): number {
  const signs = [
    ...(complaint.match(STRONG) ?? []),
    ...(complaint.match(/!/g) ?? []).slice(0, 2),
    ...(complaint.match(/\b[A-Z]{5,}\b/) ?? []),
  ];
  return Math.min(5, (MILD.test(complaint) ? 1 : 2) + signs.length);
}

const isFiller = (word: string): boolean => FILLER.has(word.toLowerCase());

function keywordsOf(complaint: string): string[] {
  const words = wordsIn(complaint).filter((word) => !isFiller(word));
  const distinct = new Map(words.map((word) => [word.toLowerCase(), word]));
  const onTopic = (word: string) => Number(findTopic(word) !== undefined);
  return [...distinct.values()]
    .filter((word) => word.length <= 30)
    .sort((left, right) => onTopic(right) - onTopic(left))
    .slice(0, 5);
}

function thingIn(complaint: string): string | undefined {
  const words = wordsIn(complaint);
  const at = words.findIndex((word) => /^(the|my|our|this)$/i.test(word));
  const [owner, first, second] = at < 0 ? [] : words.slice(at);
  if (!owner || !first || isFiller(first)) return undefined;
  const goesOn = second && !isFiller(second) && !VERB.test(second);
  return `${owner.toLowerCase()} ${first}${goesOn ? ` ${second}` : ""}`;
}

/** Like a real model, it repeats a private detail if that is what it is told. */
function gripeIn(complaint: string, topic?: Topic): string {
  const text = complaint.replace(/\s+/g, " ").trim();
  if (text.length <= 80) return text.replace(/(?<!\.)\.$/, "");
  const risk = findRisk(text);
  if (risk) {
    const from = text.lastIndexOf(" ", risk.index - 20) + 1;
    return shorten(text.slice(from), 80);
  }
  const clauses = text.split(/[.!?;] |,? (?:and|but|so|because|which) /);
  const telling = clauses.filter((clause) => wordsIn(clause).length >= 3);
  const best = telling.find((clause) => findTopic(clause) === topic);
  return shorten(best ?? telling[0] ?? text, 80).replace(/\.$/, "");
}

export function analyse(whole: string): Analysis {
  const complaint = whole.slice(0, 4000);
  const topic = findTopic(complaint);
  const moods = MOODS.find(([, words]) => words.test(complaint))?.[0] ?? "";
  const keywords = keywordsOf(complaint);
  const named = thingIn(complaint);
  const thing = named && findTopic(named) === topic ? named : topic?.thing;
  return {
    topic,
    moods: `${moods} frustrated annoyed angry negative`.trim().split(" "),
    intensity: intensityOf(complaint),
    keywords: keywords.length > 0 ? keywords : ["everything"],
    thing: shorten(thing ?? "all this", 26),
    gripe: gripeIn(complaint, topic),
  };
}
