import { type ModelRequest, parseIfJson, type Reply } from "../openai/index.ts";
import { admit, giveUp, listed } from "./admit.ts";
import { argumentsFor, chooseTool } from "./tools.ts";
import { shorten } from "./words.ts";

type Result = { name: string; result: unknown };

const REPEAT =
  /^\W*(please )?((try|do)( it| that)? again|again|retry|once more)( please)?\W*$/i;
const RECALL =
  /\b(what|which)\b.* (i|we|my)\b.* (sa(y|id)|ask|tell|told|complain|message|name)|\byou (remember|recall)\b/i;

const SMALL_TALK: [said: RegExp, answer: string][] = [
  [
    /^\W*(hi|hello|hey|good (morning|afternoon|evening))( \w+)?\W*(how are you\W*)?$/i,
    "Hello! What can I do for you?",
  ],
  [
    /^\W*(thanks?|thank you|cheers|ha(ha)+|lol|nice|great|perfect|ok(ay)?|(good)?bye)\b(?!.*\b(but|now|again|another|my|the)\b).{0,25}$/i,
    "Any time.",
  ],
];

export const smallTalk = (text: string): string | undefined =>
  SMALL_TALK.find(([said]) => said.test(text))?.[1];

/** What the user has said. "Try again" is left out, so it repeats the message before it. */
export function userTexts({ messages }: ModelRequest): string[] {
  return messages.flatMap(({ role, text }) =>
    role === "user" && !REPEAT.test(text) ? [text.trim()] : [],
  );
}

/** The results that have come since the user last spoke. */
export function resultsOf({ messages }: ModelRequest): Result[] {
  return messages
    .slice(messages.findLastIndex(({ role }) => role === "user"))
    .flatMap((message) =>
      message.role === "tool"
        ? [{ name: message.name, result: parseIfJson(message.text) }]
        : [],
    );
}

function inWords(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map(inWords).join("; ") || "none";
  const facts = Object.entries(value).map(
    ([key, inner]) => `${key}: ${inWords(inner)}`,
  );
  return facts.join(", ") || "nothing";
}

/** What a tool threw, or why Mastra would not run it. */
export function errorIn(result: unknown): string | undefined {
  const { error, message } = Object(result) as Record<string, unknown>;
  return error ? shorten(inWords(message ?? error), 400) : undefined;
}

function report({ name, result }: Result): string {
  const error = errorIn(result);
  return `\`${name}\` ${error ? `failed: ${error}` : `returned: ${shorten(inWords(result), 2000)}`}`;
}

function recall(earlier: string[]): string {
  const told = earlier.filter((said) => !RECALL.test(said) && !smallTalk(said));
  return told.length > 0
    ? `You told me: “${told.map((said) => shorten(said, 120)).join("”, then “")}”.`
    : "I can see no earlier message in this conversation.";
}

/** One step of any agent: call the tool that is asked for, or report its result. */
export function takeTurn(request: ModelRequest): Reply {
  const { toolChoice } = request;
  const isForced = toolChoice !== "auto" && toolChoice !== "none";
  const results = resultsOf(request);
  if (results[0] && !isForced)
    return { text: results.map(report).join("\n\n") };

  const cannot = (task: string): Reply =>
    isForced ? giveUp(task) : { text: admit(task) };
  const earlier = userTexts(request);
  const text = earlier.pop() ?? "";
  const chat = RECALL.test(text) ? recall(earlier) : smallTalk(text);
  if (chat && !isForced) return { text: chat };

  const tools = request.tools.filter(({ name }) =>
    typeof toolChoice === "object"
      ? name === toolChoice.name
      : toolChoice !== "none",
  );
  const tool = isForced && !tools[1] ? tools[0] : chooseTool(text, tools);
  if (tool) {
    const { value, missing } = argumentsFor(tool, text);
    if (missing.length === 0)
      return { toolCalls: [{ name: tool.name, arguments: value }] };
    // A question about the conversation may share a word with a tool.
    if (isForced || !RECALL.test(text))
      return cannot(
        `find ${listed(missing)} for \`${tool.name}\` in that message`,
      );
  }
  const names = listed(tools.map(({ name }) => name));
  return cannot(names ? `match that to a tool (${names})` : "answer that");
}
