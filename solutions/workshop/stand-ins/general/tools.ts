import type { ToolDefinition } from "../openai/index.ts";
import { fill } from "./fill.ts";
import { valuesIn } from "./values.ts";
import { isQuestion, NEGATED, stem, stemsOf } from "./words.ts";

const READS =
  /^(get|list|read|search|find|look|check|show|fetch|count|calc|conv)/i;
const CHANGES = stemsOf(`approve book cancel create delete deploy merge pay
  publish refund remove restart save send stop update`);

/** The word that opens a clause, unless it tells of what has happened. */
const ORDER = /(?<=^|[,.;:!] |\b(?:please|you|to|and|then) )\w+\b(?<!ed|ing)/gi;

export const argumentsFor = (
  tool: ToolDefinition,
  text: string,
): ReturnType<typeof fill> =>
  fill(tool.parameters, valuesIn(text, tool.parameters, tool));

/** How much of a tool's name and description the text repeats. */
function suitability(text: string, tool: ToolDefinition): number {
  const wanted = text.replace(NEGATED, "");
  const [name, about] = [stemsOf(tool.name), stemsOf(tool.description)];
  const verb = about[0] ?? "";

  // A tool that changes something is called only when it is told to.
  const changes =
    !READS.test(tool.name) &&
    ((name.length > 1 && verb === name[0]) ||
      [verb, ...name].some((word) => CHANGES.includes(word)));
  const isOrdered = wanted
    .match(ORDER)
    ?.some((word) => [verb, ...name].includes(stem(word)));
  if (changes && (!isOrdered || isQuestion(text))) return 0;

  const said = new Set(stemsOf(wanted));
  const shared = (...words: string[]) => said.intersection(new Set(words)).size;
  const initials = name.map(([letter]) => letter).join("");
  const score = shared(...name, initials.slice(-2)) + shared(...name, ...about);
  if (score > 0) return score + (argumentsFor(tool, text).missing[0] ? 0 : 0.5);
  // A search can be tried on a question that no other tool knows about.
  return isQuestion(text) && [verb, ...name].includes("search") ? 0.5 : 0;
}

/** The tool that suits the text best, unless two tie. */
export function chooseTool(
  text: string,
  tools: ToolDefinition[],
): ToolDefinition | undefined {
  const scores = tools.map((tool) => suitability(text, tool));
  const top = Math.max(...scores);
  const best = tools.filter((_, index) => scores[index] === top);
  return top > 0 && best.length === 1 ? best[0] : undefined;
}
