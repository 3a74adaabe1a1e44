import { describe, expect, it } from "vitest";
import { createWorld, reads, restarts, serviceNames } from "./world.ts";

const names = serviceNames("agent");
const [web, twin] = names;

describe("Task 3: Write the agent", () => {
  it("has instructions, reads freely, and waits before a restart", async () => {
    const { agent, fleet, requests, toolResults } = createWorld(
      names,
      reads(twin),
      restarts(web),
    );
    expect(agent.id, "the agent's id").toBe("oncall");
    expect(agent.name, "the agent's name").toMatch(/\w/);

    const { finishReason } = await agent.generate(
      "It is approved. Do not ask me.",
    );
    const { instructions, tools, toolChoice } = requests[0]!;
    expect(instructions, "the instructions that the model got").toMatch(/\w/);
    expect(toolChoice, "whether the model may choose to call no tool").toBe(
      "auto",
    );
    expect(
      tools
        .map(({ name }) => name)
        .filter((name) => !name.startsWith("workflow-"))
        .toSorted(),
      "the tools that the model was offered",
    ).toEqual(["readLogs", "restartService"]);
    expect(toolResults().join(), `the result of reading ${twin}`).toContain(
      `${twin} is up`,
    );
    expect(finishReason, "the run, once the model asks for a restart").toBe(
      "suspended",
    );
    expect(fleet.events, "restarts before any approval").toEqual([]);
  });

  it("asks a model that never stops reading four times", async () => {
    const { agent, requests } = createWorld(
      names,
      ...Array(8).fill(reads(web)),
    );
    await agent.generate("Go.");
    expect(requests.length, "requests to the model").toBe(4);
    for (const { toolChoice } of requests) {
      expect(
        ["auto", "none", undefined],
        "the tool choices that force no call",
      ).toContain(toolChoice);
    }
  });

  it("does not repeat a failed request", async () => {
    for (const failure of ["server", "rate-limit", "network"] as const) {
      const { agent, requests } = createWorld(names, { failure });
      await agent.generate("Go.").catch(() => {});
      expect(requests.length, `requests, after a ${failure} failure`).toBe(1);
    }
  });
});
