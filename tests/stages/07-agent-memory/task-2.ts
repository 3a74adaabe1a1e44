import { describe, expect, it } from "vitest";
import { callWorkflow, onThread, openOffice } from "./office.ts";

describe("Task 2: Limit the steps", () => {
  it("stops a model that keeps calling the tool after three steps", async () => {
    const { agent, brain } = openOffice();
    brain.script(...Array(12).fill(callWorkflow("Printers")));
    for (const turn of ["first", "second"]) {
      await agent.generate("Again!", onThread);
      expect(
        brain.requests.splice(0).length,
        `calls to the agent's model in the ${turn} turn`,
      ).toBe(3);
    }
  });

  it("keeps the limit when the reply is streamed", async () => {
    const { agent, brain } = openOffice();
    brain.script(...Array(8).fill(callWorkflow("Fail")));
    await (await agent.stream("Again!", onThread)).consumeStream();
    expect(brain.requests.length, "calls to the agent's model").toBe(3);
  });
});
