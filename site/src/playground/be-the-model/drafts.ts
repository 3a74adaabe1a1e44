import type { HandReply, Shape, ShownRequest } from "#engine/playground";
import { messageOf } from "../../lib/words.ts";

/** One way to answer: with text, or by calling the tool. */
export interface Move {
  label: string;
  tool?: string;
  /** What the box holds at first. */
  blank: string;
}

function blankOf({ type, properties = {}, items = {}, anyOf }: Shape): unknown {
  if (anyOf) return blankOf(anyOf[0] ?? {});
  if (type === "array") return [blankOf(items)];
  if (type === "boolean") return false;
  if (type === "number" || type === "integer") return 0;
  return type === "object" ? blankObject(properties, () => true) : "";
}

const isNullable = ({ type, anyOf = [] }: Shape): boolean =>
  [type, ...anyOf.map((option) => option.type)].flat().includes("null");

function blankObject(properties: Record<string, Shape>, keep: (shape: Shape) => boolean): object {
  const kept = Object.entries(properties).filter(([, shape]) => keep(shape));
  return Object.fromEntries(kept.map(([name, shape]) => [name, blankOf(shape)]));
}

/** Every move is offered, even one that the request forbids: a model can break the rules too. */
export function movesFor({ tools, schema }: ShownRequest): Move[] {
  const text = schema ? JSON.stringify(blankOf(schema), null, 2) : "";
  const calls = tools.map(({ name, parameters: { properties = {} } }) => ({
    label: `Call ${name}`,
    tool: name,
    // Mastra adds optional arguments of its own, which would only be in the way.
    blank: JSON.stringify(
      blankObject(properties, (shape) => !isNullable(shape)),
      null,
      2,
    ),
  }));
  return [{ label: "Text", blank: text }, ...calls];
}

/** Text goes as it is. Arguments must be JSON, but whether they fit is for Mastra to say. */
export function replyOf({ tool }: Move, typed: string, { schema }: ShownRequest): HandReply {
  if (!tool && !schema) return { text: typed };
  try {
    const json: unknown = JSON.parse(typed);
    return tool ? { toolCalls: [{ name: tool, arguments: json }] } : { json };
  } catch (error) {
    if (!tool) return { text: typed };
    throw new Error(
      `Write the arguments as JSON, with straight double quotes. ${messageOf(error)}`,
      { cause: error },
    );
  }
}
