import { Agent } from "@mastra/core/agent";
import type { MastraModelConfig } from "@mastra/core/llm";
import { OpenAISDKAgent } from "@mastra/openai";
import { type Model as SdkModel, tool } from "@openai/agents";
import { z } from "zod";

declare const model: MastraModelConfig;

const translator = new Agent({
  id: "translator",
  name: "Translator",
  description: "Translates. Name the language.",
  instructions: "Reply with the translation alone.",
  model,
});

export const concierge = new Agent({
  id: "concierge",
  name: "Concierge",
  instructions: "Help hotel guests. Leave translation to the translator.",
  model,
  agents: { translator },
  defaultOptions: () => {
    let hasAsked = false;
    return {
      maxSteps: 3,
      delegation: {
        messageFilter: ({ messages }) => messages.slice(-1),
        onDelegationStart() {
          if (hasAsked) return { proceed: false, rejectionReason: "Only one." };
          hasAsked = true;
          return { modifiedMaxSteps: 1 };
        },
      },
    };
  },
});

export function createPorter(model: SdkModel): Agent {
  const nextTrain = tool({
    name: "nextTrain",
    description: "Gives the time of the next train to a town.",
    parameters: z.object({ town: z.string() }),
    execute: async ({ town }) => `${town}: 14:05`,
  });
  return new OpenAISDKAgent({
    id: "porter",
    description: "Knows the trains. Name the town.",
    sdkOptions: {
      name: "Porter",
      instructions: "Look the train up. Never guess.",
      model,
      tools: [nextTrain],
    },
  });
}
