import { resultsOf, userTexts } from "../general/agent.ts";
import { shorten } from "../general/words.ts";
import { lastUserText, type Reply, type Rule } from "../openai/index.ts";
import { textsIn } from "./assistant.ts";

const NOTE_WANTED = /\b(status|note|customers)\b/i;
const BRIEF = "Write a status note about this question: ";

const delegate = (agent: string, prompt: string): Reply => ({
  toolCalls: [{ name: `agent-${agent}`, arguments: { prompt } }],
});

/** Asks the investigator, then the writer if a note is wanted. Each gets one sentence. */
const lead: Rule = (request) => {
  const names = request.tools.map(({ name }) => name);
  if (!names.includes("agent-investigator")) return undefined;

  const message = userTexts(request).at(-1) ?? "";
  const [question = ""] = shorten(message, 400).split(/(?<=[.?!])\s/);
  const said = resultsOf(request).map(({ result }) =>
    textsIn(result).join(" "),
  );
  if (said.length === 0) return delegate("investigator", question);

  const needsNote = names.includes("agent-writer") && NOTE_WANTED.test(message);
  if (needsNote && said.length === 1)
    return delegate("writer", BRIEF + question);
  return { text: said.join("\n\n") };
};

/** An agent that can only read logs quotes the line that matters. */
const investigator: Rule = (request) => {
  const [result] = resultsOf(request);
  if (request.tools.length > 1 || result?.name !== "readLogs") return undefined;
  const lines = textsIn(result.result);
  const line = ["ERROR", "WARN", "INFO"]
    .map((level) => lines.findLast((it) => it.includes(level)))
    .find(Boolean);
  return line
    ? { text: `The line that matters most in the log is “${line}”.` }
    : undefined;
};

const writer: Rule = (request) =>
  lastUserText(request).startsWith(BRIEF)
    ? {
        text: "Status note: Some of you may be having trouble with our service. We are looking into it, and will write again here.",
      }
    : undefined;

/** Stage 15's three agents, on either engine. */
export const team: Rule = (request) =>
  lead(request) ?? investigator(request) ?? writer(request);
