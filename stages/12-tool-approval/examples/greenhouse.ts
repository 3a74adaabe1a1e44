import { createOpenAI } from "@ai-sdk/openai";
import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";

declare function spray(bed: string): Promise<void>;
declare function print(text: string): void;

const sprayBed = createTool({
  id: "sprayBed",
  description:
    "Sprays one bed with pesticide. " +
    "Its crop then cannot be sold for a week. " +
    "Use it only for pests that the grower has seen.",
  inputSchema: z.object({ bed: z.enum(["basil", "tomatoes"]) }),
  requireApproval: true,
  execute: async ({ bed }) => {
    await spray(bed);
    return { sprayed: bed };
  },
});

export const hosted = "anthropic/claude-haiku-5-5";
export const local = createOpenAI({
  baseURL: "http://localhost:11434/v1",
  apiKey: "unused",
}).chat("qwen3");

const gardener = new Agent({
  id: "gardener",
  name: "Gardener",
  instructions: `You advise a grower, who reads on a phone.
Ask what they saw before you name a pest.
If spraying is declined, suggest something gentler.
Answer in two sentences. If you are unsure, say so.`,
  model: local,
  tools: { sprayBed },
  defaultOptions: { maxSteps: 3 },
  errorProcessorDefaults: false,
});

export async function advise(question: string, signal: AbortSignal) {
  const stream = await gardener.stream(question, { abortSignal: signal });
  for await (const chunk of stream.fullStream) {
    if (chunk.type === "text-delta") print(chunk.payload.text);
    if (chunk.type === "tool-call-approval") print("May I?");
    if (chunk.type === "abort") print("Stopped.");
  }
  if (stream.error) throw stream.error;
}

export async function nextMorning() {
  const mastra = new Mastra({
    agents: { gardener },
    storage: new LibSQLStore({ id: "garden", url: "file:garden.db" }),
  });
  const agent = mastra.getAgent("gardener");
  const { runs } = await agent.listSuspendedRuns();
  for (const { runId, toolCalls } of runs) {
    for (const { toolCallId } of toolCalls) {
      const call = { runId, toolCallId };
      const rest = await agent.resumeStream({ approved: false }, call);
      print(await rest.text);
    }
  }
}
