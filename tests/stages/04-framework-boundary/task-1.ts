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
} from "#workshop/testing/tickets.ts";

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
    expectDifferent(withTicket("T-1", "Help"), withTicket("t-1", "Help"));
    expectDifferent(withTicket("a", "b"), withTicket("b", "a"));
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
    for (const [first, second] of [
      [update("a"), update("b")],
      [lookup("a"), lookup("b")],
      [lookup("a"), update("a")],
    ] as const) {
      expectDifferent(planOf(first, second), planOf(second, first));
      expectDifferent(planOf(first), planOf(first, first));
    }
  });

  it("notices one character, wherever it is and whatever it is", () => {
    const long = "a".repeat(9_999);
    for (const [one, other] of [
      [`${long}1`, `${long}2`],
      [`1${long}`, `2${long}`],
      ["Pay 5€", "Pay 5¬"],
      ["Pay 4.00", "Pay 4,00"],
      ["a b", "a  b"],
      ["a b", "a\nb"],
      ["a\nb", "a\r\nb"],
      ["Caf\u00e9", "Cafe\u0301"],
      ["10²", "102"],
    ] as const) {
      expectDifferent(planOf(update(one)), planOf(update(other)));
      expectDifferent(planOf(lookup(one)), planOf(lookup(other)));
      expectDifferent(withTicket(one, "a"), withTicket(other, "a"));
      expectDifferent(withTicket("a", one), withTicket("a", other));
    }
    expectDifferent(planOf(update("a")), planOf(update("a ")));
  });

  it("changes when a plan that it has seen before is edited", () => {
    const plan = planOf(update("Refund 40"));
    const before = planHash(plan);
    plan.actions[0]!.query = "Refund 400";
    expect(planHash(plan), "the hash after an edit").not.toBe(before);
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
