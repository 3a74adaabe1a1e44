import { describe, expect, it } from "vitest";
import { planHash } from "../../../src/tickets/workflow.ts";
import {
  type Action,
  lookup,
  lookups,
  madeUpTicket,
  planOf,
  show,
  update,
} from "../support/tickets.ts";

type Plan = ReturnType<typeof planOf>;

const withTicket = (
  id: string,
  message: string,
  action: Action = update("a"),
) => ({
  ...planOf(action),
  ticket: { id, message },
});

function expectDifferent(left: Plan, right: Plan) {
  expect(
    planHash(left),
    `the hashes of ${show(left)} and ${show(right)} should differ`,
  ).not.toBe(planHash(right));
}

describe("Task 1: Fingerprint the plan", () => {
  it("gives 64 lower-case hex digits, the same for an equal plan", () => {
    const plan = { ...planOf(update("a")), ticket: madeUpTicket("hash") };
    const call = `planHash(${show(plan)})`;
    expect(planHash(plan), call).toMatch(/^[0-9a-f]{64}$/);
    expect(planHash(structuredClone(plan)), `${call}, again`).toBe(
      planHash(plan),
    );
  });

  it("ignores the order of keys, at every level", () => {
    const reordered: Plan = {
      requiresApproval: true,
      actions: [{ query: "a", tool: "update" }],
      ticket: { message: "Help", id: "T-1" },
    };
    expect(planHash(reordered), `planHash(${show(reordered)})`).toBe(
      planHash(planOf(update("a"))),
    );
  });

  it("changes with the ticket's id or message", () => {
    expectDifferent(withTicket("T-1", "Help"), withTicket("T-2", "Help"));
    expectDifferent(withTicket("T-1", "Help"), withTicket("T-1", "help"));
  });

  it("changes with the tool or the query of any action", () => {
    const actions = [update("a"), ...lookups(8), update("b")];
    actions.forEach(({ tool, query }, position) => {
      const otherTool = tool === "update" ? lookup(query) : update(query);
      for (const edit of [otherTool, { tool, query: query.toUpperCase() }]) {
        expectDifferent(
          planOf(...actions),
          planOf(...actions.with(position, edit)),
        );
      }
    });
  });

  it("changes when an action is moved or repeated", () => {
    const [first, second] = [update("a"), update("b")];
    expectDifferent(planOf(first, second), planOf(second, first));
    expectDifferent(planOf(first), planOf(first, first));
  });

  it("notices one character, wherever it is and whatever it is", () => {
    const long = "a".repeat(9_999);
    expectDifferent(planOf(update(`${long}1`)), planOf(update(`${long}2`)));
    expectDifferent(planOf(update("Pay 5€")), planOf(update("Pay 5¬")));
    expectDifferent(planOf(update("a b")), planOf(update("a  b")));
  });

  it("is not fooled by text that moves from one field to the next", () => {
    for (const gap of [
      "",
      " ",
      ",",
      ":",
      ";",
      "|",
      "/",
      "-",
      "\n",
      "\t",
      "\0",
      "::",
      '","',
    ]) {
      expectDifferent(withTicket(`a${gap}b`, "c"), withTicket("a", `b${gap}c`));
      expectDifferent(
        withTicket("a", `b${gap}update${gap}c`, update("d")),
        withTicket("a", "b", update(`c${gap}update${gap}d`)),
      );
      for (const inner of [gap, ":", "=", ","]) {
        expectDifferent(
          planOf(update("a"), update("b")),
          planOf(update(`a${gap}update${inner}b`)),
        );
      }
    }
  });

  it("leaves the plan as it was", () => {
    const actions = () => [update("z"), lookup("a")];
    const plan = planOf(...actions());
    planHash(plan);
    expect(plan, "the plan after hashing").toEqual(planOf(...actions()));
  });
});
