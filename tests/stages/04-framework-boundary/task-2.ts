import { describe, expect, it } from "vitest";
import { runTicket } from "../../../src/tickets/runtime.ts";
import {
  openDesk,
  outcomeOf,
  readTicket,
} from "../support/tickets-workflow.ts";
import {
  blanks,
  lookup,
  planOf,
  type Reply,
  scriptedTool,
  show,
} from "../support/tickets.ts";

async function expectSameAsStage3(replies: Reply[]) {
  const direct = scriptedTool(...replies);
  const expected = await runTicket(readTicket, direct.tool);
  const { start, calls } = openDesk(replies);
  const given = `${show(readTicket)} when the tool gives ${show(replies)}`;
  expect(outcomeOf(await start(readTicket), given), given).toEqual(expected);
  expect(calls, `the calls for ${given}`).toEqual(direct.calls);
}

describe("Task 2: Chain three steps", () => {
  it('builds a workflow "ticket" of classify, plan and execute', () => {
    const { workflow } = openDesk();
    expect(workflow.id, "the workflow's id").toBe("ticket");
    expect(Object.keys(workflow.steps), "the ids of its steps").toEqual([
      "classify",
      "plan",
      "execute",
    ]);
  });

  it("passes a classification, then a plan, down the chain", async () => {
    const run = await openDesk().start(readTicket);
    const plan = { ...planOf(lookup(readTicket.message)), ticket: readTicket };
    expect(run.steps, `the steps for ${show(readTicket)}`).toMatchObject({
      classify: {
        output: { ticket: readTicket, intent: "read", topic: "general" },
      },
      plan: { output: plan },
    });
  });

  it("answers a read just as stage 03 does", async () => {
    await expectSameAsStage3([" Room 2 \n"]);
  });

  it("retries a lookup just as stage 03 does", async () => {
    await expectSameAsStage3(["", "Room 2"]);
  });

  it("returns a failed lookup as an outcome, just as stage 03 does", async () => {
    await expectSameAsStage3(blanks(3));
  });

  it("calls nothing for a ticket with a blank id", async () => {
    const { start, calls } = openDesk();
    const raw = { ...readTicket, id: " " };
    // The run may fail, or Mastra may refuse to start it.
    const status = await start(raw).then(
      (run) => run.status,
      () => "failed",
    );
    expect(status, `Mastra's status for ${show(raw)}`).toBe("failed");
    expect(calls, `the calls for ${show(raw)}`).toEqual([]);
  });
});
