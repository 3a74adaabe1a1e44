import { describe, expect, it } from "vitest";
import { validatePlan } from "../../../src/tickets/plan.ts";
import { executePlan } from "../../../src/tickets/runtime.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { random } from "#workshop/testing/random.ts";
import { completeRun, execute } from "#workshop/testing/tickets-runtime.ts";
import {
  completed,
  lookup,
  lookups,
  madeUpTicket,
  planOf,
  scriptedTool,
  update,
} from "#workshop/testing/tickets.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";

describe("Task 1: Run a plan", () => {
  it("calls the tool with the action's name and query", async () => {
    const word = random("query").word();
    const plan = planOf(
      lookup(` Find ${word} `),
      lookup(longText(12_000, UNTIDY)),
    );
    const { actions } = structuredClone(validatePlan(plan));
    const { calls, call } = await execute(plan);
    expectEqual(calls, actions, `the calls made by ${call}`);
  });

  it("returns the ticket's id, the answer, the calls and a trace", async () => {
    const ticket = madeUpTicket("complete");
    const answer = random("answer").word();
    const plan = { ...planOf(lookup("a")), ticket };
    const { run, call } = await execute(plan, [answer]);
    expect(run, call).toEqual({
      status: "complete",
      result: { ticketId: ticket.id, answer, calls: 1 },
      trace: [{ step: "lookup", status: "complete", attempt: 1 }],
    });
  });

  it("trims each output, and joins them with newlines", async () => {
    const replies = ["  One \n", "\tTwo  and\n\na half ", " 0 "];
    const { run, call } = await execute(planOf(...lookups(3)), replies);
    const trace = replies.map(() => completed("lookup"));
    expect(run, call).toEqual(completeRun("One\nTwo  and\n\na half\n0", trace));
  });

  it("takes any other text as it comes, however long or odd", async () => {
    const odd = ["false", "null", "undefined", "[]", "Error: not found", "?"];
    for (const reply of [...odd, UNTIDY, longText(20_000)]) {
      const { run, call } = await execute(planOf(lookup("a")), [reply]);
      expectEqual(run, completeRun(reply, [completed("lookup")]), call);
    }
  });

  it("runs every action in order, even a repeated one", async () => {
    const actions = () => [lookup("z"), lookup("z"), lookup("a")];
    const { run, calls, call } = await execute(planOf(...actions()));
    expect(calls, `the calls made by ${call}`).toEqual(actions());
    expect(run, call).toMatchObject({ result: { answer: "ok\nok\nok" } });
  });

  it("waits for one call to end before making the next", async () => {
    const plan = planOf(...lookups(2), update("q3"), update("q4"));
    const events: string[] = [];
    async function tool(_name: string, query: string) {
      events.push(`start ${query}`);
      await giveWay();
      events.push(`end ${query}`);
      return "ok";
    }
    await executePlan(plan, tool, { approved: true, maxCalls: 4 });
    expect(
      events,
      "the order of events for two lookups and two updates",
    ).toEqual(
      plan.actions.flatMap(({ query }) => [`start ${query}`, `end ${query}`]),
    );
  });

  it("keeps runs apart, even at the same time", async () => {
    const ids = ["a", "A"];
    const runs = await Promise.all(
      ids.map(async (id) => {
        const ticket = { id, message: "Help" };
        const plan = { ...planOf(...lookups(3)), ticket };
        return (await execute(plan, [id, id, id])).run;
      }),
    );
    expect(runs, "two runs of three lookups each").toEqual(
      ids.map((id) => ({
        status: "complete",
        result: { ticketId: id, answer: `${id}\n${id}\n${id}`, calls: 3 },
        trace: Array(3).fill(completed("lookup")),
      })),
    );
  });

  it("starts afresh when the same plan and tool are run again", async () => {
    const plan = planOf(lookup("a"));
    const replies = [..."ABCD"];
    const { tool } = scriptedTool(...replies);
    for (const reply of replies) {
      const run = await executePlan(plan, tool);
      expect(run, `the run in which the tool gives "${reply}"`).toEqual(
        completeRun(reply, [completed("lookup")]),
      );
    }
  });
});
