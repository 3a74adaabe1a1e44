import { describe, expect, it } from "vitest";
import { runTicket } from "../../../src/tickets/runtime.ts";
import { createTicketWorkflow } from "../../../src/tickets/workflow.ts";
import { expectStatus } from "#workshop/testing/causes.ts";
import { expectFits } from "#workshop/testing/schemas.ts";
import {
  lengthened,
  openDesk,
  outcomeOf,
  readTicket,
} from "#workshop/testing/tickets-workflow.ts";
import {
  blanks,
  lookup,
  planOf,
  type Reply,
  scriptedTool,
  show,
  throws,
} from "#workshop/testing/tickets.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";

const classification = { ticket: readTicket, intent: "read", topic: "billing" };
const plan = { ...planOf(lookup(readTicket.message)), ticket: readTicket };

async function expectSameAsStage3(replies: Reply[], shown = show(replies)) {
  const direct = scriptedTool(...replies);
  const expected = await runTicket(readTicket, direct.tool);
  const { start, calls } = openDesk(replies);
  // Another workflow, made later, must keep its tool to itself.
  createTicketWorkflow(scriptedTool("The wrong tool").tool);
  const given = `${show(readTicket)} when the tool gives ${shown}`;
  expect(outcomeOf(await start(readTicket), given), given).toEqual(expected);
  expect(calls, `the calls for ${given}`).toEqual(direct.calls);
}

describe("Task 2: Chain three steps", () => {
  it('builds a workflow "ticket" of classify, plan and execute', () => {
    const workflow = createTicketWorkflow(scriptedTool().tool);
    expect(workflow.id, "the workflow's id").toBe("ticket");
    expect(Object.keys(workflow.steps), "the ids of its steps").toEqual([
      "classify",
      "plan",
      "execute",
    ]);
  });

  it("commits the workflow", () => {
    const { committed } = createTicketWorkflow(scriptedTool().tool);
    expect(committed, "whether the chain ends in .commit()").toBe(true);
  });

  it("gives each step its output schema", async () => {
    const { steps } = createTicketWorkflow(scriptedTool().tool);
    const outcome = { status: "rejected", trace: [] };
    for (const [id, output] of Object.entries({
      classify: classification,
      plan,
      execute: outcome,
    })) {
      await expectFits(
        steps[id]?.outputSchema,
        output,
        `the outputSchema of "${id}"`,
      );
    }
  });

  it("passes a classification, then a plan, down the chain", async () => {
    const raw = {
      id: ` ${readTicket.id} `,
      message: `${readTicket.message}\n`,
    };
    const run = await openDesk().start(raw);
    expectStatus(run, "success", show(raw));
    expect(run.steps, `the steps for ${show(raw)}`).toMatchObject({
      classify: { output: classification },
      plan: { output: plan },
    });
  });

  it("answers a read just as stage 03 does", async () => {
    await expectSameAsStage3([" Room 2 \n"]);
  });

  it("hands a long message to the tool, and its answer back, whole", async () => {
    const ticket = lengthened(readTicket);
    const { start, calls } = openDesk([ticket.message]);
    const outcome = outcomeOf(await start(ticket), show(ticket));
    expectEqual(
      calls,
      [lookup(ticket.message)],
      `the calls for ${show(ticket)}`,
    );
    const expected = await runTicket(ticket, scriptedTool(ticket.message).tool);
    expectEqual(outcome, expected, `the outcome of ${show(ticket)}`);
  });

  it("retries a lookup just as stage 03 does", async () => {
    await expectSameAsStage3(["", "Room 2"]);
  });

  it("returns a failed lookup as an outcome, just as stage 03 does", async () => {
    await expectSameAsStage3(blanks(3));
    const down = throws(new Error("down"));
    await expectSameAsStage3([down, down], "two errors");
  });

  it("calls nothing for an invalid ticket", async () => {
    const { start, calls } = openDesk();
    for (const raw of [
      { ...readTicket, id: " " },
      { ...readTicket, message: "a".repeat(10_001) },
    ]) {
      // The run may fail, or Mastra may refuse to start it.
      const status = await start(raw).then(
        (run) => run.status,
        () => "failed",
      );
      expect(status, `Mastra's status for ${show(raw)}`).toBe("failed");
      expect(calls, `the calls for ${show(raw)}`).toEqual([]);
    }
  });
});
