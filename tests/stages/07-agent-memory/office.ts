import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore, type MastraCompositeStore } from "@mastra/core/storage";
import { createMemeAgent } from "../../../src/memes/agent.ts";
import { createMemeWorkflow } from "../../../src/memes/workflow.ts";
import {
  createOpenAIStandIn,
  type Reply,
} from "../../../src/stand-ins/openai/index.ts";
import { createWorld } from "../support/memes-world.ts";

export const callWorkflow = (complaint: string): Reply => ({
  toolCalls: [
    { name: "workflow-meme", arguments: { inputData: { complaint } } },
  ],
});

export const onThread = { memory: { thread: "general", resource: "ada" } };

/** The agent on the whole pipeline. `brain` is the agent's own model. */
export function openOffice(
  label: string,
  storage: MastraCompositeStore = new InMemoryStore(),
) {
  const world = createWorld(label);
  const brain = createOpenAIStandIn({ respond: () => ({ text: "Noted." }) });
  const workflow = createMemeWorkflow(world.services);
  const agent = createMemeAgent({ model: brain.model(), workflow, storage });
  // Mastra gets a different store, so history shows which one Memory was given.
  new Mastra({
    agents: { agent },
    storage: new InMemoryStore(),
    logger: false,
  });
  const lastRequest = () => brain.requests.at(-1)?.text ?? "";
  return { world, brain, agent, lastRequest };
}
