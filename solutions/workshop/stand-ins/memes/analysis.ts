import { boundsOf, type Source } from "../general/fill.ts";
import { isFiller, shorten, wordSet, wordsIn } from "../general/words.ts";
import type { JsonSchema } from "../openai/index.ts";

const CATEGORIES = Object.entries({
  technology: `wi-?fi internet router vpn printer password log-?in build ci compiler deploy\\w* server
    database chatbot code bug git npm laptop computer software app phone browser website inbox`,
  meetings: "meeting stand-?up zoom retro all-hands agenda",
  process:
    "expense paperwork approval timesheet jira procurement deadline sprint code.review pull.request",
  travel:
    "flight airport airline luggage hotel train bus commute traffic parking",
  people: "boss manager colleague co-?worker neighbou?r flatmate roommate",
}).map(([name, words]) => ({
  name,
  words: new RegExp(`\\b(${words.split(/\s+/).join("|")})(e?s)?\\b`, "i"),
}));

const MOODS: [moods: string[], words: RegExp][] = [
  [
    ["anxious", "worried"],
    /\b(worr|anxi|scared|nervous|panic|afraid|dread|stress)/i,
  ],
  [
    ["exhausted", "tired"],
    /\b(exhaust|tired|burn(ed|t) out|all day|back.to.back|endless)/i,
  ],
  [
    ["sad", "resigned"],
    /\b(sad|died|whatever|as usual|of course|g[ai]ve up|oh well|typical|sigh)\b/i,
  ],
  [["angry", "frustrated"], /\b(hate|furious|angry|rage|livid)\b/i],
  [["annoyed"], /\b(annoy|irritat|a bit|slightly|keeps?\b|mildly)/i],
];

const STRONG =
  /\b(hate|worst|furious|awful|terrible|never|always|every|again|sucks?|useless|nightmare)\b|!/gi;

// Common in French, German, Spanish, Italian, Portuguese, Dutch, Polish, Swedish or Turkish.
const FOREIGN =
  wordSet(`le la les est et une un je mon ma ne pas trop très nul des du encore
  der das ist nicht und ein eine ich mein meine schon wieder kaputt zu el los las es muy mi una
  que y otra está funciona il è non di che sempre não uma muito meu minha het een niet mijn weer
  werkt nie jest się znowu är inte och min bir çok yine değil`);

/** Names prove nothing: "LA traffic", "El Paso". In doubt, it is English. */
function isEnglish(text: string): boolean {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  if (count(/\p{sc=Latin}/gu) < count(/\p{L}/gu) * 0.6) return false;
  const words = wordsIn(text).filter((word) => word === word.toLowerCase());
  const foreign = words.filter(
    (word) => FOREIGN.has(word) || /[à-ž]/.test(word),
  );
  return foreign.length <= Math.max(1, words.filter(isFiller).length);
}

/** The subject that is named first. */
export function categoryOf(complaint: string): string | undefined {
  return CATEGORIES.filter(({ words }) => words.test(complaint)).sort(
    (left, right) =>
      complaint.search(left.words) - complaint.search(right.words),
  )[0]?.name;
}

function intensityOf(complaint: string, schema: JsonSchema): number {
  const share = Math.min(4, 1 + (complaint.match(STRONG)?.length ?? 0)) / 4;
  const { min = 1, max = 5 } = boundsOf(schema);
  return Math.round(min + share * (Math.min(max, 100) - min));
}

function keywordsOf(complaint: string, schema: JsonSchema): string[] {
  const words = new Set(wordsIn(complaint).filter((word) => !isFiller(word)));
  const longest = boundsOf(schema.items ?? {}).max ?? 30;
  const fitting = [...words].filter((word) => word.length <= longest);
  return fitting.length > 0
    ? fitting.slice(0, boundsOf(schema).max ?? 5)
    : [shorten(complaint, longest)];
}

/** What the rules make of a complaint, by the names of the fields that are asked for. */
export function analysisOf(complaint: string): Source {
  return ({ name, schema }) => {
    const choose = (...wanted: unknown[]) =>
      wanted.find((word) => word && (schema.enum?.includes(word) ?? true));
    const moods = MOODS.find(([, words]) => words.test(complaint))?.[0] ?? [];
    if (/english/i.test(name)) return isEnglish(complaint);
    if (/mood|emotion/i.test(name))
      return choose(...moods, "frustrated", "annoyed");
    if (/category/i.test(name)) return choose(categoryOf(complaint), "other");
    if (/keyword|tags/i.test(name)) return keywordsOf(complaint, schema);
    if (/intensity|severity/i.test(name) && !schema.enum)
      return intensityOf(complaint, schema);
    return /^(text|complaint)$/.test(name) ? complaint : undefined;
  };
}
