// What answers until you choose a real model: a few rules, and no AI.
import { type Call, fakeModel, type Reply } from "./fake.ts";

type Tool = Extract<NonNullable<Call["tools"]>[number], { type: "function" }>;

/** The words of a sentence, or of a name such as "readMenu". */
const wordsIn = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** Finds a value for each of a tool's fields: a choice, a number, or else text. */
function inputFor({ inputSchema }: Tool, message: string): object {
  const numbers = message.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];
  const isSaid = (choice: unknown): boolean =>
    message.toLowerCase().includes(String(choice).toLowerCase());
  const input: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(inputSchema.properties ?? {})) {
    if (typeof field !== "object") continue;
    const type = String(field.type);
    if (field.enum) input[name] = field.enum.find(isSaid);
    else if (/number|integer/.test(type)) input[name] = numbers.shift();
    else if (type === "string") input[name] = quotedIn(message) ?? message;
  }
  return input;
}

const quotedIn = (text: string): string | undefined =>
  text.match(/(?<=["“])[^"“”]+(?=["”][^"“”]*$)/)?.[0];

/** The tool whose name shares the most words with the message. */
function toolFor(message: string, tools: Tool[]): Tool | undefined {
  const said = wordsIn(message);
  const shared = ({ name }: Tool): number =>
    wordsIn(name).filter((word) => said.includes(word)).length;
  return tools
    .filter((tool) => shared(tool) > 0)
    .toSorted((a, b) => shared(b) - shared(a))[0];
}

function inWords(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, inner]) => `${name} ${inWords(inner)}`)
    .join(", ");
}

function respond({ prompt, tools = [], ...call }: Call): Reply {
  if (call.responseFormat?.type === "json") {
    throw new Error("Structured output needs a real model, or a scripted one.");
  }
  // Of the instructions, it follows one thing: it ends on the words in quotes.
  const instructions = prompt.find((message) => message.role === "system");
  const signOff = quotedIn(instructions?.content ?? "") ?? "";
  const say = (text: string): Reply => ({ text: `${text} ${signOff}`.trim() });

  const last = prompt.at(-1);
  if (last?.role === "tool") {
    const results = last.content.map(({ output }) => inWords(output.value));
    return say(`The tool says: ${results.join("; ")}.`);
  }

  const message = (last?.role === "user" ? last.content : [])
    .map((part) => (part.type === "text" ? part.text : ""))
    .join(" ");
  const usable = call.toolChoice?.type === "none" ? [] : tools;
  const functions = usable.filter((tool) => tool.type === "function");
  const tool = toolFor(message, functions);
  if (tool) return { tool: tool.name, input: inputFor(tool, message) };

  const names = functions.map(({ name }) => wordsIn(name).join(" "));
  const offer = names.length > 0 ? ` Ask me to: ${names.join(", ")}.` : "";
  return say(`I run on a few rules until you choose a real model.${offer}`);
}

export const offlineModel = fakeModel(respond);
