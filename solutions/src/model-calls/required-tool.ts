// Ollama ignores `tool_choice`, and llama.cpp ignores a named one. Both obey a
// schema, so a call that is required can be asked for as structured output.
import { z } from "zod";
import { ModelFailure } from "./failure.ts";
import type { Call, Generated, StreamPart } from "./wrap.ts";

type Tool = Extract<NonNullable<Call["tools"]>[number], { type: "function" }>;
type Generate = (call: Call) => PromiseLike<Generated>;

const choiceSchema = z.object({ tool: z.string(), input: z.unknown() });

/** The tools of which the model must call one. Empty if it is free to answer. */
export function requiredTools({ tools = [], toolChoice }: Call): Tool[] {
  return tools
    .filter((tool) => tool.type === "function")
    .filter(({ name }) =>
      toolChoice?.type === "tool"
        ? toolChoice.toolName === name
        : toolChoice?.type === "required",
    );
}

function asStructuredOutput(call: Call, tools: Tool[]): Call {
  const choices = tools.map(({ name, description, inputSchema }) => ({
    type: "object" as const,
    description,
    properties: { tool: { const: name }, input: inputSchema },
    required: ["tool", "input"],
    additionalProperties: false,
  }));
  const schema = choices.length > 1 ? { anyOf: choices } : choices[0];
  // A grammar binds the reply, but the model is never shown it.
  const text = `Call a tool, by replying with JSON of this shape: ${JSON.stringify(schema)}`;
  return {
    ...call,
    prompt: [
      ...call.prompt,
      { role: "user", content: [{ type: "text", text }] },
    ],
    tools: undefined,
    toolChoice: undefined,
    responseFormat: { type: "json", schema },
  };
}

function asToolCall(reply: Generated): Generated {
  if (reply.finishReason.unified !== "stop") return reply;
  const text = reply.content.find((part) => part.type === "text")?.text;
  try {
    const { tool, input } = choiceSchema.parse(JSON.parse(text ?? ""));
    const call = { toolCallId: crypto.randomUUID(), toolName: tool };
    return {
      ...reply,
      content: [{ type: "tool-call", ...call, input: JSON.stringify(input) }],
      finishReason: { ...reply.finishReason, unified: "tool-calls" },
    };
  } catch {
    throw new ModelFailure(
      "made no tool call, though one was required. Choose a model that can call tools.",
    );
  }
}

/**
 * Makes a call that requires a tool. The first time that the server ignores
 * that, it is asked again with a schema, and from then on with a schema alone.
 */
export function insistOnTool(generate: Generate): Generate {
  let ignoresChoice = false;
  return async (call) => {
    const tools = requiredTools(call);
    if (!ignoresChoice) {
      const toolChoice = { type: "required" } as const;
      const reply = await generate({ ...call, tools, toolChoice });
      const called = reply.content.some(({ type }) => type === "tool-call");
      if (called || reply.finishReason.unified !== "stop") return reply;
    }
    const reply = asToolCall(await generate(asStructuredOutput(call, tools)));
    ignoresChoice = true;
    return reply;
  };
}

/** A reply that requires a tool has to be seen whole, even by a caller that streams. */
export function streamOf(reply: Generated): ReadableStream<StreamPart> {
  const { content, warnings, finishReason, usage } = reply;
  const parts: StreamPart[] = [
    { type: "stream-start", warnings },
    ...content.filter((part) => part.type === "tool-call"),
    { type: "finish", finishReason, usage },
  ];
  return new ReadableStream({
    start(output) {
      for (const part of parts) output.enqueue(part);
      output.close();
    },
  });
}
