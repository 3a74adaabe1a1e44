import { describe, expect, it } from "vitest";
import { executePlan } from "../../../src/tickets/runtime.ts";
import { random } from "../support/random.ts";
import { completeRun, execute } from "../support/tickets-runtime.ts";
import {
  completed,
  lookup,
  lookups,
  madeUpTicket,
  planOf,
} from "../support/tickets.ts";

describe("Task 1: Run a plan", () => {
  it("calls the tool with the action's name and query", async () => {
    const action = lookup(`Find ${random("query").word()}`);
    const { calls, call } = await execute(planOf({ ...action }));
    expect(calls, `the calls made by ${call}`).toEqual([action]);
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

  it("runs every action in order, even a repeated one", async () => {
    const actions = () => [lookup("z"), lookup("z"), lookup("a")];
    const { run, calls, call } = await execute(planOf(...actions()));
    expect(calls, `the calls made by ${call}`).toEqual(actions());
    expect(run, call).toMatchObject({ result: { answer: "ok\nok\nok" } });
  });

  it("waits for one call to end before making the next", async () => {
    const events: string[] = [];
    await executePlan(planOf(...lookups(2)), async (_name, query) => {
      events.push(`start ${query}`);
      await Promise.resolve();
      events.push(`end ${query}`);
      return "ok";
    });
    expect(events, "the order of events in a plan of two lookups").toEqual([
      "start q1",
      "end q1",
      "start q2",
      "end q2",
    ]);
  });

  it("keeps runs apart, even at the same time", async () => {
    const runs = await Promise.all(
      ["a", "b"].map((reply) => execute(planOf(...lookups(2)), [reply, reply])),
    );
    const trace = [completed("lookup"), completed("lookup")];
    expect(
      runs.map(({ run }) => run),
      "two runs of two lookups each",
    ).toEqual([completeRun("a\na", trace), completeRun("b\nb", trace)]);
  });
});
