import { Agent } from "@mastra/core/agent";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import { Memory } from "@mastra/memory";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createAgentDriver } from "../../src/harness/playground/agent-driver.ts";
import type { ViewState } from "../../src/harness/playground/protocol.ts";
import { scriptedModel } from "../../templates/project/src/mastra/models/fake.ts";

const pay = (euros: number) => ({ tool: "pay", input: { euros } });

describe.each([
  ["with memory", () => new Memory()],
  ["without memory", () => undefined],
])("a chat %s", (_, memory) => {
  function chat(tool, ...replies) {
    const inputSchema = z.object({ euros: z.number() });
    const agent = new Agent({
      ...{ id: "a", name: "A", instructions: "Pay.", memory: memory() },
      model: scriptedModel(...replies),
      tools: { pay: createTool({ id: "pay", description: "Pay.", inputSchema, ...tool }) },
    });
    new Mastra({ agents: { agent }, storage: new InMemoryStore(), logger: false });
    const drive = createAgentDriver({ kind: "agent", title: "", open: () => agent }, () => "");
    const state: ViewState = {};
    const act = (action) =>
      drive({ threadId: state.threadId, ...action }, (update) => Object.assign(state, update));
    const statuses = () =>
      state.messages.flatMap(({ parts }) => parts.flatMap((part) => part.status ?? []));
    return { state, act, statuses };
  }

  it("approves one call at a time, and each only once", async () => {
    const execute = vi.fn(async ({ euros }) => euros);
    const script = [pay(1), pay(2), { text: "Done." }];
    const { state, act, statuses } = chat({ requireApproval: true, execute }, ...script);
    await act({ type: "say", text: "Pay both" });
    expect(execute).not.toHaveBeenCalled();

    const approval = { type: "answer", callId: state.waiting[0].id, data: { approved: true } };
    await act(approval);
    await expect(act(approval)).rejects.toThrow("already been answered");
    expect(state.waiting).toMatchObject([{ requiresApproval: true, details: { euros: 2 } }]);
    expect(statuses()).toEqual(["success", "waiting"]);

    await act({ type: "answer", callId: state.waiting[0].id, data: { approved: false } });
    expect([statuses(), state.waiting]).toEqual([["success", "declined"], []]);
    expect(execute.mock.calls.map(([{ euros }]) => euros)).toEqual([1]);
  });

  it("resumes a tool that has suspended itself, after other talk", async () => {
    const tool = {
      suspendSchema: z.object({ ask: z.string() }),
      resumeSchema: z.object({ pin: z.number() }),
      execute: async (_, { agent }) => agent.resumeData ?? agent.suspend({ ask: "PIN?" }),
    };
    const { state, act, statuses } = chat(tool, pay(1), { text: "Hi." }, { text: "Paid." });
    await act({ type: "say", text: "Pay" });
    await act({ type: "say", text: "Hello" });
    expect(state.waiting).toMatchObject([{ requiresApproval: false, details: { ask: "PIN?" } }]);

    await act({ type: "answer", callId: state.waiting[0].id, data: { pin: 7 } });
    expect([statuses(), state.waiting]).toEqual([["success"], []]);
    expect(JSON.stringify(state.messages)).toMatch(/"pin":7.*Paid/);
  });
});
