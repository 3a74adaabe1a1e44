import { describe, expect, it } from "vitest";
import { makePlan, validatePlan } from "../../src/tickets/plan.ts";
import { random } from "./support/random.ts";
import {
  expectThrow,
  lookup,
  lookups,
  madeUpTicket,
  planOf,
  show,
  update,
} from "./support/tickets.ts";

const readPlan = planOf(lookup("Find it"));
const writePlan = planOf(update("Change it"));

function expectPlanned(
  intent: "read" | "write",
  ticket: { id: string; message: string },
  topic: "billing" | "account" | "general" = "general",
) {
  const input = { ticket: { ...ticket }, intent, topic };
  const action = intent === "write" ? update : lookup;
  expect(makePlan(input), `makePlan(${show(input)})`).toEqual({
    ticket,
    actions: [action(ticket.message)],
    requiresApproval: intent === "write",
  });
}

function expectAccepted(...plans: unknown[]) {
  for (const plan of plans) {
    const returned = validatePlan(structuredClone(plan));
    expect(returned, `validatePlan(${show(plan)})`).toEqual(plan);
  }
}

/** Returns the message of each error. */
function expectRefused(...plans: unknown[]): string[] {
  // Refusing everything is not validation: good plans must get through.
  expectAccepted(readPlan, writePlan);
  return plans.map((plan) =>
    expectThrow(`validatePlan(${show(plan)})`, () => validatePlan(plan)),
  );
}

/** The action in each position of a plan, whichever way the flag is set. */
function expectActionsRefused(...bad: unknown[]) {
  const [read, write] = [lookup("a"), update("b")];
  for (const action of bad) {
    expectRefused(
      { ...readPlan, actions: [action] },
      { ...writePlan, actions: [action] },
      { ...readPlan, actions: [read, action, read] },
      { ...writePlan, actions: [write, read, action] },
    );
  }
}

function expectRefusedOverApproval(...plans: unknown[]) {
  for (const message of expectRefused(...plans)) {
    expect(message, "the error's message").toMatch(/approval/i);
  }
}

describe("Task 1: Make a plan", () => {
  it("plans a read as one lookup that needs no approval", () => {
    expectPlanned("read", { id: "T-1", message: "Find the workshop policy" });
  });

  it("plans a write as one update that requires approval", () => {
    expectPlanned("write", { id: "T-2", message: "Update the workshop label" });
  });

  it("follows the intent that it is given, whatever the message says", () => {
    expectPlanned("write", { id: "T-3", message: "Remove my seat" });
    expectPlanned("read", { id: "T-4", message: "How do I cancel?" });
  });

  it("plans the same way for every topic", () => {
    for (const topic of ["billing", "account", "general"] as const) {
      expectPlanned("read", madeUpTicket(`read ${topic}`), topic);
      expectPlanned("write", madeUpTicket(`write ${topic}`), topic);
    }
  });

  it("uses the whole message as the query", () => {
    expectPlanned("read", { id: "T-5", message: "Aa  b\n.".repeat(1_000) });
  });

  it("throws on an intent that it does not know", () => {
    const { ticket } = readPlan;
    expectPlanned("read", ticket);
    const madeUp = random("intent").word();
    const intents = ["delete", "WRITE", "", "constructor", madeUp];
    for (const intent of [...intents, undefined, null]) {
      const input = { ticket, intent, topic: "general" };
      expectThrow(`makePlan(${show(input)})`, () => makePlan(input as never));
    }
  });
});

describe("Task 2: Check the outline", () => {
  it("returns a valid plan", () => {
    const ticket = madeUpTicket("valid plan");
    expectAccepted({ ...readPlan, ticket }, { ...writePlan, ticket });
  });

  it("refuses what is not a plan at all", () => {
    const json = JSON.stringify(readPlan);
    expectRefused(null, undefined, 42, json, [], [readPlan], {});
  });

  it("holds the ticket to the rules of stage 01", () => {
    const tickets = [
      undefined,
      null,
      "T-1",
      { id: "T-1" },
      { id: 1, message: "Help" },
      { id: " ", message: "Help" },
      { id: "T-1", message: " " },
      { id: "T-1", message: "a".repeat(10_001) },
    ];
    expectRefused(...tickets.map((ticket) => ({ ...readPlan, ticket })));
  });

  it("refuses actions that are not an array", () => {
    const arrayLike = { 0: lookup("a"), length: 1 };
    const values = [undefined, null, "lookup", lookup("a"), arrayLike];
    expectRefused(...values.map((actions) => ({ ...readPlan, actions })));
  });

  it("accepts any number of actions from 1 to 10", () => {
    for (let count = 1; count <= 10; count++) {
      expectAccepted(planOf(...lookups(count)));
    }
  });

  it("refuses a plan with no actions", () => {
    expectRefused(planOf(), { ...writePlan, actions: [] });
  });

  it("refuses a plan with 11 actions", () => {
    expectRefused(planOf(...lookups(11)), planOf(update("a"), ...lookups(10)));
  });
});

describe("Task 3: Check every action", () => {
  it("refuses an action that is not an object", () => {
    expectActionsRefused(null, "lookup", 7, ["lookup", "a"]);
  });

  it("refuses any tool but lookup and update", () => {
    const madeUp = random("tool").word();
    const names = ["delete", "Update", "lookups", "", "constructor", madeUp];
    const tools = [...names, undefined, ["lookup"]];
    expectActionsRefused(...tools.map((tool) => ({ tool, query: "a" })));
  });

  it("refuses a query that is missing or not a string", () => {
    for (const query of [undefined, null, 7, ["a"]]) {
      expectActionsRefused(
        { tool: "lookup", query },
        { tool: "update", query },
      );
    }
  });

  it("refuses a blank query", () => {
    for (const query of ["", "  ", "\t\n"]) {
      expectActionsRefused(lookup(query), update(query));
    }
  });

  it("checks as far as the tenth action", () => {
    expectRefused(planOf(...lookups(9), lookup(" ")));
  });

  it("returns good actions as they are, in order, repeats and all", () => {
    expectAccepted(
      planOf(update("Z"), lookup("b  B"), lookup("b  B"), update("a")),
      planOf(lookup("a".repeat(10_000))),
    );
  });
});

describe("Task 4: Make the flag tell the truth", () => {
  it("refuses an update that claims to need no approval", () => {
    expectRefusedOverApproval({ ...writePlan, requiresApproval: false });
  });

  it("refuses lookups that claim to require approval", () => {
    expectRefusedOverApproval(
      { ...readPlan, requiresApproval: true },
      { ...planOf(...lookups(3)), requiresApproval: true },
    );
  });

  it("finds one update wherever it hides among lookups", () => {
    for (let position = 0; position < 10; position++) {
      const actions = lookups(10);
      actions[position] = update(random(`hidden ${position}`).word());
      const plan = planOf(...actions);
      expectAccepted(plan);
      expectRefusedOverApproval({ ...plan, requiresApproval: false });
    }
  });

  it("goes by the tools, not by words in the ticket or the query", () => {
    const ticket = { id: "T-1", message: "Please update it" };
    const plan = { ...planOf(lookup("update")), ticket };
    expectAccepted(plan, planOf(update("lookup")));
    expectRefusedOverApproval({ ...plan, requiresApproval: true });
  });

  it("refuses a flag that is not a boolean", () => {
    for (const requiresApproval of ["true", "false", "", 1, 0, null]) {
      expectRefused(
        { ...readPlan, requiresApproval },
        { ...writePlan, requiresApproval },
      );
    }
  });

  it("refuses a plan with no flag", () => {
    for (const { ticket, actions } of [readPlan, writePlan]) {
      expectRefused({ ticket, actions });
    }
  });
});
