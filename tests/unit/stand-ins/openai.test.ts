import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { createTool } from "@mastra/core/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { createOpenAIStandIn } from "../../../solutions/workshop/stand-ins/openai/index.ts";

const double = createTool({
  id: "double",
  description: "Doubles a number.",
  inputSchema: z.object({ n: z.number() }),
  execute: async ({ n }) => ({ doubled: n * 2 }),
});

describe.each([
  ["model", "generate"],
  ["model", "stream"],
  ["chat", "generate"],
  ["chat", "stream"],
])("an agent on %s(), using %s", (api, method) => {
  async function ask(script, options = {}) {
    const openai = createOpenAIStandIn({ script });
    const agent = new Agent({
      id: "a",
      name: "a",
      instructions: "Be brief.",
      model: openai[api](),
      tools: { double },
      maxRetries: 0,
      errorProcessorDefaults: false,
    });
    agent.__setLogger(noopLogger);
    const reply = await agent[method]("Grüß dich 👋", options);
    const result = method === "stream" ? await reply.getFullOutput() : reply;
    if (result.error) throw result.error;
    return { result, requests: openai.requests };
  }

  it("gets text and usage, and the request is recorded in the common shape", async () => {
    const text = "  Servus,\n\nwie geht's? 你好 👨‍👩‍👧 ";
    const { result, requests } = await ask([{ text, usage: { inputTokens: 7, outputTokens: 3 } }], {
      modelSettings: { temperature: 0.3, topP: 0.9 },
    });
    expect(result.text).toBe(text);
    expect(result.usage).toMatchObject({ inputTokens: 7, outputTokens: 3 });
    expect(requests).toMatchObject([
      {
        api: api === "chat" ? "chat" : "responses",
        stream: method === "stream",
        instructions: "Be brief.",
        messages: [{ role: "user", text: "Grüß dich 👋" }],
        tools: [{ name: "double", description: "Doubles a number." }],
        temperature: 0.3,
        topP: 0.9,
      },
    ]);
  });

  it("runs parallel tool calls and sends their results back", async () => {
    const toolCalls = [2, 5].map((n) => ({ name: "double", arguments: { n } }));
    const { result, requests } = await ask([{ toolCalls }, { text: "Done." }]);
    expect(result.text).toBe("Done.");
    expect(requests[1].messages.filter(({ role }) => role === "tool")).toMatchObject([
      { name: "double", text: '{"doubled":4}' },
      { name: "double", text: '{"doubled":10}' },
    ]);
  });

  it("gets structured output", async () => {
    const schema = z.object({ mood: z.enum(["sad", "glad"]), note: z.string().nullable() });
    const { result, requests } = await ask([{ json: { mood: "glad", note: null } }], {
      structuredOutput: { schema },
    });
    expect(result.object).toEqual({ mood: "glad", note: null });
    expect(requests[0].schema.properties.mood.enum).toEqual(["sad", "glad"]);
  });

  it("passes on a forced tool", async () => {
    const toolChoice = { type: "tool", toolName: "double" };
    const toolCalls = [{ name: "double", arguments: { n: 1 } }];
    const { requests } = await ask([{ toolCalls }], { toolChoice, maxSteps: 1 });
    expect(requests[0].toolChoice).toEqual({ name: "double" });
  });

  it("sees a refusal and an empty reply", async () => {
    const { result } = await ask([{ refusal: "I would rather not." }]);
    expect(result).toMatchObject({ text: "I would rather not.", finishReason: "content-filter" });
    expect((await ask([{ text: "" }])).result.text).toBe("");
  });

  it.each([
    ["rate-limit", 429],
    ["quota", 429],
    ["server", 500],
    ["html", 502],
  ])("fails on %s with status %i", async (failure, statusCode) => {
    await expect(ask([{ failure }])).rejects.toMatchObject({ statusCode });
  });

  it("fails when the network does, or the script runs out", async () => {
    await expect(ask([{ failure: "network" }])).rejects.toThrow("fetch failed");
    await expect(ask([])).rejects.toThrow("no reply left");
  });
});
