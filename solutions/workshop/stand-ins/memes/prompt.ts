// A prompt may be worded in any way, so the complaint has to be told apart from the brief around it.
import { stemsOf } from "../general/words.ts";
import { TEMPLATES } from "../imgflip/templates.ts";
import { parseIfJson } from "../openai/index.ts";

const NAMES = TEMPLATES.map(({ name }) => name).join("|");
const TERMS = `${NAMES}|\\b(?:caption|template|meme|mood|key ?word|box|complaint|categor|intensit)`;
const ORDERS =
  "^\\W*(?:write|give|return|reply|answer|make|keep|use|be|mention|include|work in|you|each|analy[sz]e|they (?:are|feel))\\b";
const BRIEF = new RegExp(
  `${TERMS}|${ORDERS}|\\b(?:user|someone|person|colleague) (?:is|feels|who|says|said|wrote|complain)|\\b(?:complains|complained|says|said|wrote):`,
  "i",
);

const LEAD_IN =
  /\b(?:complain(?:s|ed|t|ing)|says|said|wrote|about|because)\b(?: (?:that|about|is|was|this|the following|complaint)\b(?= |:))*:? /i;
const TAIL = new RegExp(
  `(?:[,;] | [-–] | \\(| (?=keywords:|(?:and|with|using|in|on|for) ))(?:[\\w';]+ ){0,3}?(?:${TERMS}|feels).*`,
  "i",
);
const REPAIR =
  /^.*(\{"|validation failed|\b(last|previous) (reply|answer)|reply was empty).*$|^(- \S+|reply|issues):.*/gim;

/** Under a key in JSON, inside a tag, or after a label, up to the brief's next line. */
function labelled(prompt: string): string | undefined {
  const label = "(?:complaint|frustration|gripe|text)";
  const json = new RegExp(`"${label}": ?("(?:[^"\\\\]|\\\\.)*")`, "i").exec(
    prompt,
  )?.[1];
  if (json) return String(parseIfJson(json));
  const tagged = new RegExp(`<(${label})>([^]*?)</\\1>`, "i").exec(prompt)?.[2];
  const rest = new RegExp(
    `^\\W*(?:\\w+ )?${label}\\**[:=]\\**\\s*([^]*)`,
    "im",
  ).exec(prompt)?.[1];
  if (tagged || !rest) return tagged;
  const [first = "", ...lines] = rest.split(
    /\n|[.,;| ]+(?=(?:mood|keywords|template) ?[:=])/i,
  );
  const end = lines.findIndex(
    (line) => BRIEF.test(line) || /^\W*\w+:/.test(line),
  );
  return [first, ...lines.slice(0, end < 0 ? undefined : end)].join("\n");
}

/** Each quotation, and each stretch of the prompt that is not part of the brief. */
function passagesIn(prompt: string): string[] {
  const quotations = prompt.match(/"[^"]+"|“[^”]+”|(?<!\w)'.+?'(?!\w)/g) ?? [];
  const prose = prompt.split(/(?<=[.!?])(?= )|(?=\n)/).map((sentence) => {
    const lead =
      /^[^:]*(?<!keywords): /i.exec(sentence) ??
      (BRIEF.test(sentence) && LEAD_IN.exec(sentence));
    const rest = lead
      ? `\n${sentence.slice(lead.index + lead[0].length)}`
      : sentence;
    const kept = rest.replace(TAIL, "\n");
    return !lead && BRIEF.test(kept) ? "\n" : kept;
  });
  return [
    ...quotations.map((text) => text.slice(1, -1)),
    ...prose.join("").split("\n"),
  ];
}

/**
 * The complaint in a prompt, or undefined if it has none. Without a label, it is the passage
 * that the keywords were taken from: the one whose words come again.
 */
export function findComplaint(
  prompt: string,
  hasKeywords: boolean,
): string | undefined {
  const brief = prompt.replace(REPAIR, "").replace(/ (\||->) /g, "\n");
  const uses = Map.groupBy(stemsOf(brief), (word) => word);
  const echoes = (text: string) =>
    new Set(stemsOf(text).filter((word) => uses.get(word)?.[1])).size;
  const [keywords] = (brief.match(/[\p{L}\d'-]+(, ?[\p{L}\d'-]+)+/gu) ?? [])
    .filter((list) => echoes(list) > 1)
    .sort((left, right) => echoes(right) - echoes(left));
  const [unlabelled] = passagesIn(
    keywords ? brief.replace(keywords, "keywords") : brief,
  )
    .map((text) => text.trim())
    .filter((text) => text && !new RegExp(NAMES).test(text))
    .filter(
      (text) =>
        !hasKeywords || echoes(text) || brief.includes(`about "${text}"`),
    )
    .sort((left, right) => echoes(right) - echoes(left));
  const text = (labelled(prompt) ?? unlabelled)
    ?.trim()
    .replace(/^["“]([^]*)["”]\.?$/, "$1");
  // "undefined" is what a mapping that lost the complaint leaves in a prompt.
  return text && text !== "undefined" ? text : undefined;
}
