import { createEngineModels } from "../../../src/oncall/engines.ts";
import {
  createOpenAIStandIn,
  type Reply,
  type Responder,
} from "#workshop/stand-ins/openai/index.ts";

/** A model for either engine, and every request that reaches it. */
export function modelThat(respond: Responder) {
  const openai = createOpenAIStandIn({ respond });
  const models = createEngineModels({}, { standIns: { openai } });
  return { models, model: models.mastra(), requests: openai.requests };
}

/** Gives these replies in turn, and starts again in each conversation. */
export const inTurn =
  (...replies: Reply[]): Responder =>
  ({ messages }) => {
    const roundsOfResults = messages.filter(
      ({ role }, at) => role === "tool" && messages[at + 1]?.role !== "tool",
    );
    return replies[roundsOfResults.length] ?? { text: "Done." };
  };

export const reads = (service: string): Reply => ({
  toolCalls: [{ name: "readLogs", arguments: { service } }],
});

/** Delegates to these sub-agents, all in one reply. */
export const asks = (names: string[], input: object = {}): Reply => ({
  toolCalls: names.map((name) => ({
    name: `agent-${name}`,
    arguments: { prompt: "Have a look.", ...input },
  })),
});
