import { describe, expect, it } from "vitest";
import { makePlan, validatePlan } from "../../src/tickets/plan.ts";
import { random } from "#workshop/testing/random.ts";
import {
  expectThrow,
  lookup,
  lookups,
  madeUpTicket,
  planOf,
  show,
  update,
} from "#workshop/testing/tickets.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";

const readPlan = planOf(lookup("Find it"));
const writePlan = planOf(update("Change it"));

function expectPlanned(
  intent: "read" | "write",
  ticket: { id: string; message: string },
  topic: "billing" | "account" | "general" = "general",
) {
  const input = { ticket: { ...ticket }, intent, topic };
  const action = intent === "write" ? update : lookup;
  expectEqual(
    makePlan(input),
    {
      ticket,
      actions: [action(ticket.message)],
      requiresApproval: intent === "write",
    },
    `makePlan(${show(input)})`,
  );
}

function expectAccepted(...plans: unknown[]) {
  for (const plan of plans) {
    const returned = validatePlan(structuredClone(plan));
    expectEqual(returned, plan, `validatePlan(${show(plan)})`);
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
    for (const intent of ["read", "write"] as const) {
      expectPlanned(intent, { id: UNTIDY, message: longText(10_000, UNTIDY) });
    }
  });

  it("leaves one plan as it was when it makes the next", () => {
    const { ticket } = readPlan;
    const first = makePlan({ ticket, intent: "read", topic: "general" });
    expectPlanned("read", { id: ticket.id, message: "Something else" });
    expect(first, "the first plan, after a second").toEqual(
      planOf(lookup(ticket.message)),
    );
  });

  it("throws on an intent that it does not know", () => {
    const { ticket } = readPlan;
    expectPlanned("read", ticket);
    const madeUp = random("intent").word();
    const intents = ["delete", "WRITE", "", "constructor", madeUp];
    const near = ["Read", " read", "write ", "reads", "rewrite", "lookup"];
    for (const intent of [...intents, ...near, ["read"], undefined, null]) {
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
      { id: "T-1", message: 7 },
      JSON.stringify(readPlan.ticket),
    ];
    for (const plan of [readPlan, writePlan]) {
      expectRefused(...tickets.map((ticket) => ({ ...plan, ticket })));
    }
  });

  it("accepts every ticket that stage 01 accepts", () => {
    const ticket = { id: UNTIDY, message: longText(10_000, UNTIDY) };
    expectAccepted({ ...readPlan, ticket });
    // Whether these come back cleaned is up to you.
    const padded = { ...ticket, message: ` ${ticket.message} `, from: "Ada" };
    const plan = { ...readPlan, ticket: padded };
    expect(validatePlan(plan).actions, show(plan)).toEqual(readPlan.actions);
  });

  it("checks a plan afresh each time", () => {
    const plan = validatePlan(planOf(lookup("a")));
    validatePlan(plan);
    // A frozen plan cannot be spoilt, which is just as good.
    if (Reflect.set(plan, "actions", [])) expectRefused(plan);
  });

  it("refuses actions that are not an array", () => {
    const arrayLike = { 0: lookup("a"), length: 1 };
    const values = [
      ...[undefined, null, "lookup", lookup("a"), arrayLike],
      ...[new Set(readPlan.actions), JSON.stringify(readPlan.actions)],
    ];
    expectRefused(...values.map((actions) => ({ ...readPlan, actions })));
  });

  it("accepts any number of actions from 1 to 10", () => {
    for (let count = 1; count <= 10; count++) {
      expectAccepted(planOf(...lookups(count)));
      expectAccepted(
        planOf(...lookups(count).map(({ query }) => update(query))),
      );
    }
  });

  it("refuses a plan with no actions", () => {
    expectRefused(planOf(), { ...writePlan, actions: [] });
  });

  it("refuses a plan with 11 actions", () => {
    expectRefused(planOf(...lookups(11)), planOf(update("a"), ...lookups(10)));
    expectRefused(planOf(...Array(11).fill(lookup("a"))));
  });
});

describe("Task 3: Check every action", () => {
  it("refuses an action that is not an object", () => {
    expectActionsRefused(null, undefined, "lookup", 7, ["lookup", "a"]);
    expectActionsRefused([lookup("a")], JSON.stringify(lookup("a")));
  });

  it("refuses any tool but lookup and update", () => {
    const madeUp = random("tool").word();
    const names = ["delete", "Update", "lookups", "", "constructor", madeUp];
    const near = [
      "LOOKUP",
      " lookup",
      "update ",
      "look",
      "auto-update",
      "read",
    ];
    const tools = [...names, ...near, undefined, null, ["lookup"]];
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
    for (const query of ["", "  ", "\t\n", "\r", "\u00a0\u3000"]) {
      expectActionsRefused(lookup(query), update(query));
    }
  });

  it("checks as far as the tenth action", () => {
    expectRefused(planOf(...lookups(9), lookup(" ")));
  });

  it("returns good actions as they are, in order, repeats and all", () => {
    expectAccepted(
      planOf(update("Z"), lookup("b  B"), lookup("b  B"), update("a")),
      planOf(update("a"), update("a"), update("A")),
    );
  });

  it("returns each query whole and untrimmed", () => {
    for (const query of [
      " a ",
      "\na\n",
      "0",
      "?",
      "谢",
      UNTIDY,
      longText(20_000),
    ]) {
      expectAccepted(planOf(lookup(query), update(query)));
    }
  });
});

describe("Task 4: Make the flag tell the truth", () => {
  it("refuses an update that claims to need no approval", () => {
    expectRefusedOverApproval(
      { ...writePlan, requiresApproval: false },
      { ...planOf(update("a"), update("b")), requiresApproval: false },
      { ...planOf(lookup("a"), update("a")), requiresApproval: false },
    );
  });

  it("refuses lookups that claim to require approval", () => {
    expectRefusedOverApproval(
      { ...readPlan, requiresApproval: true },
      { ...planOf(...lookups(3)), requiresApproval: true },
      { ...planOf(...lookups(10)), requiresApproval: true },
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
    expectAccepted(planOf(lookup("Delete, change or cancel it")));
    expectRefusedOverApproval({ ...plan, requiresApproval: true });
  });

  it("refuses a flag that is not a boolean", () => {
    for (const requiresApproval of ["true", "false", "", 1, 0, null, [], {}]) {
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
