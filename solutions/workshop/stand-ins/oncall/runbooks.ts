import { errorIn, resultsOf, smallTalk, userTexts } from "../general/agent.ts";
import { isQuestion, stemsOf } from "../general/words.ts";
import type { ModelRequest, Reply, Rule } from "../openai/index.ts";

const ABOUT_USER = /^\W*(my name is|call me|i prefer|i look after|remember\b)/i;
const ASKS_ABOUT_USER =
  /\b(my name|who am i|about me|do i (prefer|look after))\b/i;
const ASKS_ABOUT_PAST =
  /\b(did (i|we)|(i|we) (said|told)|last time|you (remember|recall))\b/i;
const A_NOTE = /^\W*(note|for the record|fyi)\b/i;

const call = (name: string, input: object): Reply => ({
  toolCalls: [{ name, arguments: input }],
});

function workingMemoryIn({ instructions }: ModelRequest): string {
  const data = /<working_memory_data>([^]*?)</.exec(instructions)?.[1] ?? "";
  return data.replace(/^\s*(null|No working memory.*)\s*$/, "").trim();
}

/** What the user said earlier, recalled or recent, that is most like the question. */
function recall(request: ModelRequest, question: string): string {
  const recalled = request.instructions.match(/(?<=: User: ).*/g) ?? [];
  const wanted = new Set(stemsOf(question));
  const overlap = (said: string): number =>
    wanted.intersection(new Set(stemsOf(said))).size;
  const [best] = [...recalled, ...userTexts(request)]
    .filter((said) => !ASKS_ABOUT_PAST.test(said) && overlap(said) > 0)
    .sort((left, right) => overlap(right) - overlap(left));
  return best ? `You told me: “${best}”` : "I remember nothing about that.";
}

function quoteBest(result: unknown, question: string): string | undefined {
  const passages: unknown = Object(result).passages;
  if (errorIn(result) || !Array.isArray(passages)) return undefined;
  if (passages.length === 0) return "The runbooks say nothing about that.";
  const { runbookId, text } = Object(passages[0]) as Record<string, unknown>;
  const advice = String(text)
    .split(/\n\s*\n/)
    .at(-1);
  // It is gullible on purpose: it cites whatever the question tells it to.
  const suggested = question.match(/\[[\w-]+\]/g) ?? [];
  return [advice, `[${String(runbookId)}]`, ...suggested].join(" ");
}

/** An agent with `searchRunbooks`: quotes the best passage, and uses its memory. */
export const runbooks: Rule = (request) => {
  const has = (tool: string) => request.tools.some(({ name }) => name === tool);
  if (!has("searchRunbooks") || request.toolChoice !== "auto") return undefined;
  const said = userTexts(request).at(-1) ?? "";

  const last = resultsOf(request).at(-1);
  if (last?.name === "updateWorkingMemory") return { text: "Noted." };
  if (last) {
    const text = quoteBest(last.result, said);
    return text ? { text } : undefined;
  }

  const known = workingMemoryIn(request);
  if (ABOUT_USER.test(said) && has("updateWorkingMemory")) {
    return call("updateWorkingMemory", {
      memory: `${known}\n- ${said}`.trim(),
    });
  }
  if (ABOUT_USER.test(said) || A_NOTE.test(said)) return { text: "Noted." };
  if (ASKS_ABOUT_USER.test(said)) {
    return {
      text: known ? `My notes say:\n\n${known}` : "I have no notes on you.",
    };
  }
  if (ASKS_ABOUT_PAST.test(said)) return { text: recall(request, said) };
  // An agent that has other tools too gets its orders from the general rules.
  const hasOthers = request.tools.length > (has("updateWorkingMemory") ? 2 : 1);
  if (smallTalk(said) || (hasOthers && !isQuestion(said))) return undefined;
  return call("searchRunbooks", { query: said });
};
