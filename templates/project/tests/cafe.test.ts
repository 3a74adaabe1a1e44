import { runEvals } from "@mastra/core/evals";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { expect, test } from "vitest";
import { createBarista } from "../src/mastra/agents/barista.ts";
import { type Reply, scriptedModel } from "../src/mastra/models/fake.ts";
import { brevity } from "../src/mastra/scorers/brevity.ts";
import { chalkboard } from "../src/mastra/workflows/chalkboard.ts";

/** The real agent, tools and workflow, on a model that gives these replies. */
function openCafe(...replies: Reply[]) {
  const barista = createBarista(scriptedModel(...replies));
  const mastra = new Mastra({
    agents: { barista },
    workflows: { chalkboard },
    scorers: { brevity },
    storage: new InMemoryStore(),
  });
  return { barista, mastra };
}

const twoMochas = { tool: "placeOrder", input: { drink: "mocha", cups: 2 } };

test("an order waits for approval, and is then charged", async () => {
  const { barista } = openCafe(twoMochas, { text: "Coming up!" });

  const { runId, ...asked } = await barista.generate("Two mochas, please");
  expect(asked.finishReason).toBe("suspended");
  expect(asked.toolResults).toEqual([]);

  const done = await barista.approveToolCallGenerate({ runId: runId! });
  expect(done.toolResults[0]?.payload.result).toMatchObject({ euros: 8 });
});

test("a declined order is not charged", async () => {
  const { barista } = openCafe(twoMochas, { text: "Another time." });

  const { runId } = await barista.generate("Two mochas, please");
  const done = await barista.declineToolCallGenerate({ runId: runId! });

  expect(done.text).toBe("Another time.");
  expect(JSON.stringify(done.toolResults)).not.toContain("euros");
});

test("on a rainy day, the chalkboard offers mocha at half price", async () => {
  const { mastra } = openCafe({ text: "Warmer than an umbrella." });

  const run = await mastra.getWorkflow("chalkboard").createRun();
  const outcome = await run.start({ inputData: { weather: "rainy" } });

  expect(outcome).toMatchObject({
    result: {
      heading: "Today: mocha for €2",
      slogan: "Warmer than an umbrella.",
    },
  });
});

test("a reply that rambles scores less", async () => {
  const { barista } = openCafe({ text: "beans ".repeat(60) });

  const { scores } = await runEvals({
    target: barista,
    data: [{ input: "How is the coffee?" }],
    scorers: [brevity],
  });

  expect(scores.brevity).toBe(0.5);
});
