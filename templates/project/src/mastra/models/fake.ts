// Models that run on plain code. To Mastra they look like any provider's.
import type { MastraModelConfig } from "@mastra/core/llm";

type LanguageModel = Extract<MastraModelConfig, { specificationVersion: "v2" }>;

/** All that a model is told: the instructions, the messages and the tools. */
export type Call = Parameters<LanguageModel["doStream"]>[0];

/** All that a model can do: write, or ask for a tool to be run. */
export type Reply = { text: string } | { tool: string; input: object };

const ending = (reply: Reply) =>
  ({
    finishReason: "text" in reply ? "stop" : "tool-calls",
    usage: { inputTokens: 0, outputTokens: 0, totalTokens: 0 },
  }) as const;

function contentOf(reply: Reply) {
  if ("text" in reply) return { type: "text", text: reply.text } as const;
  return {
    type: "tool-call",
    toolCallId: crypto.randomUUID(),
    toolName: reply.tool,
    input: JSON.stringify(reply.input),
  } as const;
}

function streamOf(reply: Reply): ReadableStream {
  return new ReadableStream({
    start(stream) {
      if ("text" in reply) {
        stream.enqueue({ type: "text-start", id: "text" });
        stream.enqueue({ type: "text-delta", id: "text", delta: reply.text });
        stream.enqueue({ type: "text-end", id: "text" });
      } else {
        stream.enqueue(contentOf(reply));
      }
      stream.enqueue({ type: "finish", ...ending(reply) });
      stream.close();
    },
  });
}

/** A model that answers each call with whatever `respond` returns. */
export function fakeModel(respond: (call: Call) => Reply): LanguageModel {
  return {
    specificationVersion: "v2",
    provider: "fake",
    modelId: "fake",
    supportedUrls: {},
    doStream: async (call: Call) => ({ stream: streamOf(respond(call)) }),
    async doGenerate(call: Call) {
      const reply = respond(call);
      return { content: [contentOf(reply)], warnings: [], ...ending(reply) };
    },
  };
}

/** A model for tests, which gives these replies in turn. */
export function scriptedModel(...replies: Reply[]): LanguageModel {
  return fakeModel(() => {
    const reply = replies.shift();
    if (!reply) throw new Error("The script has no reply left for this call.");
    return reply;
  });
}
