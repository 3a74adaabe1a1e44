import { TEMPLATES } from "../imgflip/templates.ts";
import { wordsIn } from "./language.ts";

export interface Offer {
  id: string;
  name: string;
}

const COMPLAINT = "complaint|frustration|gripe|problem|text|message";
const OTHER =
  "mood|category|intensity|keywords?|templates?(?: name)?|box(?:es| ?count)|captions?";
const DETAIL_LINE = new RegExp(
  `^\\W{0,3}(?:${OTHER})\\W{0,2}[:=]|^- \\w+:`,
  "i",
);
const ORDER_LINE =
  /^(write|give|return|reply|respond|answer|choose|pick|make|create|generate|keep|use|be|you are|analy[sz]e|extract)\b|\b(captions?|template)\b/i;

/** The prompt as it was first sent, without a request for a repair. */
export function withoutRepair(prompt: string): string {
  const repair =
    /\n\s{0,4}(your (last|previous) (reply|answer)|(reply|issues): )/i;
  return prompt.split(repair)[0] ?? "";
}

/** The value after "Label:", or under that key in JSON. */
export function labelled(prompt: string, label: string): string | undefined {
  const inJson = new RegExp(
    `"(?:${label})": ?\\[?\\s*"((?:[^"\\\\]|\\\\.)*)"`,
    "i",
  );
  const json = inJson.exec(prompt)?.[1]?.replace(/\\n/g, " ");
  if (json !== undefined) return json.replace(/\\(.)/g, "$1");
  return new RegExp(`\\b(?:${label}) ?[:=] *(.*)`, "i").exec(prompt)?.[1];
}

function underLabel(prompt: string): string | undefined {
  const tagged = new RegExp(`<(${COMPLAINT})>([^<]*)</\\1>`, "i").exec(prompt);
  if (tagged) return tagged[2];
  if (new RegExp(`"(${COMPLAINT})":`, "i").test(prompt)) {
    return labelled(prompt, COMPLAINT);
  }
  // "The error message: ..." is part of a complaint, and not a label.
  const label = new RegExp(
    `(?:\\bcomplaint|^\\W{0,3}(?:original )?(?:${COMPLAINT}))(?: text| is| was)?\\*{0,2} ?[:=]`,
    "im",
  );
  const found = label.exec(prompt);
  if (!found) return undefined;
  const [first = "", ...rest] = prompt
    .slice(found.index + found[0].length)
    .split("\n");
  const end = rest.findIndex(
    (line) => DETAIL_LINE.test(line) || ORDER_LINE.test(line),
  );
  return [first, ...(end < 0 ? rest : rest.slice(0, end))].join("\n");
}

function withoutLabel(prompt: string): string | undefined {
  if (/^\s*[{[]/.test(prompt)) return undefined;
  const lines = prompt.split("\n").filter((line) => !DETAIL_LINE.test(line));
  const free = lines.filter((line) => !ORDER_LINE.test(line)).join("\n");
  if (free.trim()) return free;
  const orders = lines.join("\n");
  const embedded = [
    ...[...orders.matchAll(/["“]([^"“”]+)["”]/g)].map(([, quoted]) => quoted),
    /\babout:? (.+)/i.exec(orders)?.[1],
    /: (.+)/.exec(orders)?.[1],
  ];
  return embedded.find(
    (text = "") =>
      wordsIn(text).length >= 3 &&
      !TEMPLATES.some(({ name }) => text.includes(name)),
  );
}

/** The complaint in a prompt, however it is worded; undefined if it has none. */
export function findComplaint(prompt: string): string | undefined {
  const found = (underLabel(prompt) ?? withoutLabel(prompt))?.trim();
  const text = found?.replace(/^["“]([^"“”]*)["”]\.?$/, "$1");
  // "undefined" is what a mapping that lost the complaint leaves in a prompt.
  return text && text !== "undefined" ? text : undefined;
}

/** The templates on offer. Each id's name is whatever follows it in the prompt. */
export function findOffers(prompt: string, allowedIds?: string[]): Offer[] {
  const listed = prompt.matchAll(/^\W{0,3}(\d+)\b|"id": ?"(\w+)"/gm);
  const ids =
    allowedIds ??
    [...listed].map(([, inList, inJson]) => inList ?? inJson ?? "");
  return ids.map((id) => {
    const at = prompt.lastIndexOf(id);
    const beside = at < 0 ? "" : prompt.slice(at, at + 100).split(/[\n}]/)[0];
    const ours = TEMPLATES.find((template) => template.id === id);
    return { id, name: ours?.name ?? beside ?? "" };
  });
}

/** How many captions the prompt asks for. */
export function findCount(prompt: string): number | undefined {
  const numbers = ["one", "two", "three", "four", "five"];
  const asked = new RegExp(
    `\\b(\\d+|${numbers.join("|")}) (?:\\w+ ){0,2}(?:caption|box)|box(?:es|_? ?count)\\W{1,3}(\\d+)`,
    "gi",
  );
  const [, before, after] = [...prompt.matchAll(asked)].at(-1) ?? [];
  const count = (before ?? after)?.toLowerCase();
  return count ? numbers.indexOf(count) + 1 || Number(count) : undefined;
}
