import {
  lastUserText,
  parseIfJson,
  type ModelRequest,
  type Reply,
  type ToolDefinition,
} from "../openai/index.ts";
import { fill } from "./fill.ts";
import { shorten, wordsIn } from "./language.ts";
import { findTopic } from "./topics.ts";

const OPENERS = [
  "That deserves a picture.",
  "I cannot fix it, but I can frame it.",
  "Your suffering has been processed.",
  "I have escalated this to the art department.",
  "Behold: a ticket that will actually get read.",
  "Somewhere, a museum wall is waiting.",
];

const RECALL =
  /\b(what|which) (did|have|was|were) (i|we|my)\b|\b(do|can) you (remember|recall)\b|\bremind me\b/i;
const REPEAT =
  /^\W*(please )?((try|do it|once) (again|more)|again|retry)( please)?\W*$/i;
const NAME = /\b(?:my name is|call me) (\p{L}+)\W*$/iu;
const ASKS_NAME = /\bwhat('s|’s| is) my name\b|\bwho am i\b/i;
const ORDER =
  /^(please |can you |could you )*(make|create|draw)( me)? a meme (about|of|for|on):? /i;

const SMALL_TALK: [said: RegExp, answer: string][] = [
  [/^\W*$/, "Speechless? It must be bad. Tell me what happened."],
  [
    /^\W*(hi|hello|hey|good (morning|afternoon|evening))( \w+)?\W*(how are you\W*)?$|^how are you/i,
    "Hello! What has gone wrong today?",
  ],
  [
    /^\W*(thanks?|thank you|cheers|ha(ha)+|lol|nice|great|perfect|ok(ay)?|(good)?bye)\b(?!.*\b(but|now|again|another)\b).{0,25}$/i,
    "Any time. Something else is bound to break.",
  ],
  [
    /\b(who|what) are you\b|\bwhat (can|do) you do\b|^\W*help\W*$/i,
    "You complain, and I make a meme of it. Offline I am a set of rules, so keep it simple.",
  ],
  [
    /^i (love|like|enjoy)\b(?! (it )?(how|when))|^(all|everything) is (fine|good|great)\W*$/i,
    "I am sorry to hear that things are going well. Come back when they stop.",
  ],
];

const UNKNOWN =
  "Offline I am a set of rules, and that is beyond them. Tell me what is annoying you instead.";

function isComplaint(text: string): boolean {
  const others = [
    RECALL,
    REPEAT,
    NAME,
    ASKS_NAME,
    ...SMALL_TALK.map(([said]) => said),
  ];
  if (others.some((pattern) => pattern.test(text))) return false;
  if (findTopic(text) || ORDER.test(text)) return true;
  const isQuestion =
    /^(what|who|where|when|how|is|are|can|do|tell)\b.*\?$/i.test(text);
  return !isQuestion && (wordsIn(text).length > 1 || /[^ -~]/.test(text));
}

/** The first text under a matching key, however deep in a tool's result. */
function dig(value: unknown, key: RegExp): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value)
    .map(([name, inner]) =>
      typeof inner === "string" && key.test(name) ? inner : dig(inner, key),
    )
    .find((found) => found !== undefined);
}

/** Temperature widens the choice of words, and top-p narrows it again. */
function opener({ temperature = 0, topP = 1 }: ModelRequest): string {
  const reach = Math.min(1, temperature) * topP * OPENERS.length;
  return OPENERS[Math.floor(Math.random() * reach)] ?? "";
}

function report(request: ModelRequest, toolText: string): string {
  const result = parseIfJson(toolText);
  const image = dig(result, /^(image_?)?url$/i);
  if (!image) {
    const reason = dig(result, /^(error|message)$/) ?? toolText;
    return `No meme was made. ${shorten(reason, 400)}`;
  }
  const page = dig(result, /^page_?url$/i) ?? image;
  return `${opener(request)}\n\n![meme](${image})\n\n[Share](${page})`;
}

function converse(text: string, earlier: string[]): string {
  if (RECALL.test(text) || REPEAT.test(text)) {
    const complaints = earlier
      .filter(isComplaint)
      .map((said) => `“${shorten(said, 120)}”`);
    return complaints.length > 0
      ? `You told me: ${complaints.join(", then ")}.`
      : "I can see no earlier complaint in this conversation.";
  }
  if (NAME.test(text) || ASKS_NAME.test(text)) {
    const name = [...earlier, text]
      .map((said) => NAME.exec(said)?.[1])
      .findLast(Boolean);
    return name
      ? `You are ${name}. What has gone wrong today?`
      : "I cannot see your name in this conversation.";
  }
  return SMALL_TALK.find(([said]) => said.test(text))?.[1] ?? UNKNOWN;
}

function memeTool({
  tools,
  toolChoice,
}: ModelRequest): ToolDefinition | undefined {
  if (toolChoice === "none") return undefined;
  if (typeof toolChoice === "object")
    return tools.find(({ name }) => name === toolChoice.name);
  const fitting = tools.find((tool) =>
    /meme|complaint/i.test(JSON.stringify(tool)),
  );
  return toolChoice === "required" ? (fitting ?? tools[0]) : fitting;
}

/** One turn of the meme agent. It remembers only what the request holds. */
export function takeTurn(request: ModelRequest): Reply {
  const last = request.messages.at(-1);
  if (last?.role === "tool") return { text: report(request, last.text) };

  const text = lastUserText(request).trim();
  const earlier = request.messages
    .filter(({ role }) => role === "user")
    .slice(0, -1)
    .map((message) => message.text);
  const complaint = (REPEAT.test(text) ? earlier : [text]).findLast(
    isComplaint,
  );
  const tool = memeTool(request);
  const isForced = request.toolChoice !== "auto";
  if (tool && (complaint || isForced)) {
    const words = (complaint ?? text).replace(ORDER, "");
    const input = fill(tool.parameters, (name) =>
      /complaint|frustration|text|message|input/i.test(name)
        ? words
        : undefined,
    );
    return { toolCalls: [{ name: tool.name, arguments: input }] };
  }
  if (complaint)
    return {
      text: "That sounds annoying, but I was given no tool that makes memes.",
    };
  return { text: converse(text, earlier) };
}
