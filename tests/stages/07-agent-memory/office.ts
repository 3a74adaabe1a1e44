import { register } from "#workshop/register.ts";
import { InMemoryStore, type MastraCompositeStore } from "@mastra/core/storage";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { createMemeAgent } from "../../../src/memes/agent.ts";
import { requestSchema } from "../../../src/memes/complaint.ts";
import { memeSchema } from "../../../src/memes/shapes.ts";
import {
  createMemeWorkflow,
  type MemeWorkflow,
} from "../../../src/memes/workflow.ts";
import {
  createOpenAIStandIn,
  type Reply,
} from "#workshop/stand-ins/openai/index.ts";
import { type AnyRun, expectStatus } from "#workshop/testing/causes.ts";
import { createWorld } from "#workshop/testing/memes-world.ts";

/** One step of the agent, which calls the tool once for each complaint. */
export const callWorkflow = (...complaints: string[]): Reply => ({
  toolCalls: complaints.map((complaint) => ({
    name: "workflow-meme",
    arguments: { inputData: { complaint } },
  })),
});

export const onThread = { memory: { thread: "general", resource: "ada" } };

/** What the quick workflow makes of a complaint. */
export const memeOf = (complaint: string) => ({
  templateId: "1",
  boxCount: 1,
  captions: [complaint],
  imageUrl: `https://memes.invalid/${complaint}.jpg`,
  pageUrl: `https://memes.invalid/${complaint}`,
});

/** Stands in for the pipeline. A complaint that starts with "Fail" is its error. */
function createQuickWorkflow(): MemeWorkflow {
  const schemas = { inputSchema: requestSchema, outputSchema: memeSchema };
  const make = createStep({
    id: "make",
    ...schemas,
    execute: async ({ inputData: { complaint } }) => {
      if (complaint.startsWith("Fail")) throw new Error(complaint);
      return memeOf(complaint);
    },
  });
  return createWorkflow({
    id: "meme",
    description: "Makes a meme.",
    ...schemas,
  })
    .then(make)
    .commit();
}

/** The agent, on the quick workflow unless given another. `brain` is its own model. */
export function openOffice(
  storage: MastraCompositeStore = new InMemoryStore(),
  workflow = createQuickWorkflow(),
) {
  const brain = createOpenAIStandIn({ respond: () => ({ text: "Noted." }) });
  const agent = createMemeAgent({ model: brain.model(), workflow, storage });
  // Mastra gets a different store, so history shows which one Memory was given.
  register({ agents: { agent }, storage: new InMemoryStore() });
  const lastRequest = () => brain.requests.at(-1)?.text ?? "";
  return { brain, agent, lastRequest };
}

/** The agent on your whole pipeline. */
export function openOfficeOnPipeline(label: string) {
  const world = createWorld(label);
  const workflow = createMemeWorkflow(world.services);

  // The tool keeps only the message of a failed run's error, so note the runs.
  const runs: AnyRun[] = [];
  const createRun = workflow.createRun.bind(workflow);
  workflow.createRun = async (options) => {
    const run = await createRun(options);
    const start = run.start.bind(run);
    run.start = async (input) => {
      const result = await start(input);
      runs.push(result);
      return result;
    };
    return run;
  };
  function expectGoodRuns() {
    for (const run of runs)
      expectStatus(run, "success", "the agent ran your pipeline");
  }
  return {
    ...openOffice(new InMemoryStore(), workflow),
    world,
    expectGoodRuns,
  };
}
