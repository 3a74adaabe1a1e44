import { describe, expect, it } from "vitest";
import {
  callWorkflow,
  onThread,
  openOffice,
  openOfficeOnPipeline,
} from "./office.ts";

describe("Task 1: Give an agent the workflow", () => {
  it("offers the model one tool, workflow-meme", async () => {
    const { agent, brain } = openOffice();
    await agent.generate("Hello", onThread);
    expect(agent.id, "agent.id").toBe("meme-agent");
    expect(agent.name, "agent.name").toMatch(/\S/);
    expect(
      brain.requests[0]?.tools.map(({ name }) => name),
      "the tools offered",
    ).toEqual(["workflow-meme"]);
  });

  it("has instructions for the image, the share link and an error", async () => {
    const { agent, brain } = openOffice();
    await agent.generate("Hello", onThread);
    for (const word of ["imageUrl", "pageUrl", "error"]) {
      expect(brain.requests[0]?.instructions, "the instructions").toContain(
        word,
      );
    }
  });

  it("runs the pipeline when the model asks, and shows it only the result", async () => {
    const { agent, brain, world, lastRequest, expectGoodRuns } =
      openOfficeOnPipeline("call");
    brain.script(callWorkflow(world.complaint));
    await agent.generate(world.complaint, onThread);
    expectGoodRuns();
    expect(world.imgflip.published.length, "published memes").toBe(1);
    expect(lastRequest(), "the second request").toContain(
      world.meme().imageUrl,
    );
    expect(lastRequest(), "the second request").not.toContain(
      world.listed[0]?.name,
    );
  });

  it("leaves it to the model whether to call anything", async () => {
    const { agent, brain } = openOffice();
    await agent.generate("Good morning", onThread);
    expect(
      brain.requests.map(({ toolChoice }) => toolChoice),
      "toolChoice",
    ).toEqual(["auto"]);
  });

  it("keeps the starter's option that sends old replies as text", async () => {
    const { providerOptions } = await openOffice().agent.getDefaultOptions();
    expect(providerOptions, "defaultOptions.providerOptions").toMatchObject({
      openai: { store: false },
    });
  });
});
