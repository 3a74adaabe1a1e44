import { describe, expect, it } from "vitest";
import { type Decision, decideOrder } from "../../../src/ship/approval.ts";
import {
  type Order,
  type Orders,
  orderSchema,
} from "../../../src/ship/orders.ts";
import type { ShopOptions } from "#workshop/shop.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { expectWords } from "#workshop/testing/causes.ts";
import { show } from "#workshop/testing/tickets.ts";
import { expectOwnWords, newOwner, openShop, termsFor } from "./shop.ts";

async function waitingOrder(options?: Partial<ShopOptions>) {
  const { orders, bookings } = await openShop(options);
  const terms = termsFor(newOwner());
  const { orderId } = await orders.place(terms);
  const decide = (approved: boolean, other = {}) =>
    decideOrder(orders, {
      orderId,
      ownerId: terms.ownerId,
      approved,
      ...other,
    });
  return { orders, bookings, decide, job: { ...terms, orderId } };
}

const STATUSES = orderSchema.shape.status.options;
const ORDER_ID = "order-b52";

/** One order, with no workflow behind it. Resuming it notes the decision, and throws. */
function orderThatIs(status: Order["status"]) {
  const order = {
    ...termsFor({ ownerId: "priya", unitId: "lantern-1" }),
    orderId: ORDER_ID,
    status,
  };
  const decisions: boolean[] = [];
  const orders = {
    find: async (id) => (id === ORDER_ID ? { ...order } : undefined),
    list: async (id) => (id === order.ownerId ? [{ ...order }] : []),
    async resume(_id, approved): Promise<Order> {
      decisions.push(approved);
      order.status = "dispatch-failed";
      throw new Error("The connection dropped while booking.");
    },
  } as Orders;
  const decide = (approved: boolean, other = {}) =>
    decideOrder(orders, {
      orderId: ORDER_ID,
      ownerId: "priya",
      approved,
      ...other,
    });

  /** Gives the error for a decision that must be refused, which names the order. */
  async function refusal(approved: boolean, other: Partial<Decision>) {
    const given = `${show({ approved, ...other })}, when priya's ${ORDER_ID} is ${status}`;
    const error = await decide(approved, other).then(
      () => undefined,
      (thrown: Error) => thrown,
    );
    if (!error || decisions.length > 0) {
      const did = error ? "passed it on" : "gave an order";
      expect.fail(`decideOrder should refuse ${given}, but ${did}.`);
    }
    expectOwnWords(error, `the error for ${given}`);
    expectWords(error, other.orderId ?? ORDER_ID, given);
    return String(error);
  }
  return { order: { ...order }, decisions, decide, refusal };
}

describe("Task 4: Approve somewhere else", () => {
  it("books an approved order once, on its stored terms", async () => {
    const { bookings, decide, job } = await waitingOrder();
    expect(await decide(true), "the order after approval").toEqual({
      ...job,
      status: "dispatched",
    });
    expect(bookings, "the bookings after approval").toEqual([job]);
  });

  it("books nothing for a rejected order", async () => {
    const { bookings, decide, job } = await waitingOrder();
    expect(await decide(false), "the order after rejection").toEqual({
      ...job,
      status: "rejected",
    });
    expect(bookings, "the bookings after rejection").toEqual([]);
  });

  it("refuses another owner's order just as it refuses an unknown one", async () => {
    for (const status of STATUSES) {
      for (const approved of [true, false]) {
        const { refusal } = orderThatIs(status);
        const unknown = await refusal(approved, { orderId: "no-such-order" });
        const foreign = await refusal(approved, { ownerId: "tobias" });
        expect(
          foreign
            .replaceAll(ORDER_ID, "no-such-order")
            .replaceAll("tobias", "priya"),
          `the error for another owner's order that is ${status}, with the ids swapped`,
        ).toBe(unknown);
      }
    }
  });

  it("tells apart orders and owners whose ids look alike", async () => {
    const { refusal } = orderThatIs("awaiting-approval");
    for (const ownerId of [...lookalikesOf("priya"), ""])
      await refusal(true, { ownerId });
    for (const orderId of [...lookalikesOf(ORDER_ID), crypto.randomUUID()])
      await refusal(true, { orderId });
  });

  it("returns an order that is not waiting just as it is", async () => {
    for (const status of STATUSES.filter((s) => s !== "awaiting-approval")) {
      for (const approved of [true, false]) {
        const { order, decide, decisions } = orderThatIs(status);
        const outcome = await decide(approved).catch((error) =>
          decisions.length > 0 ? error : Promise.reject(error),
        );
        const given = `approved: ${approved}, for an order that is ${status}`;
        expect(decisions, `the decisions passed on after ${given}`).toEqual([]);
        expect(outcome, given).toEqual(order);
      }
    }
  });

  it("passes a decision on once, even if that throws, and invents no outcome", async () => {
    for (const approved of [true, false]) {
      const { decide, decisions } = orderThatIs("awaiting-approval");
      const outcome = await decide(approved).then(
        ({ status }) => status,
        () => "an error",
      );
      const given =
        "orders.resume throws, and leaves the order as dispatch-failed";
      expect(decisions, `the decisions passed on when ${given}`).toEqual([
        approved,
      ]);
      expect(outcome, `the outcome when ${given}`).toBeOneOf([
        "an error",
        "dispatch-failed",
      ]);
    }
  });

  it("decides two orders on the same terms separately, even at once", async () => {
    const { orders, bookings, decide, job } = await waitingOrder();
    const { orderId } = await orders.place(job);
    const [first, second] = await Promise.all([
      decide(false),
      decide(true, { orderId }),
    ]);
    expect(
      [first.status, second.status],
      "a no to one order, and a yes to its twin",
    ).toEqual(["rejected", "dispatched"]);
    expect(bookings, "the bookings").toEqual([{ ...job, orderId }]);
  });

  it.each([
    ["an approval", true, "dispatched", 1],
    ["a rejection", false, "rejected", 0],
  ])(
    "lets no later decision change %s",
    async (_name, first, status, count) => {
      const { bookings, decide } = await waitingOrder();
      await decide(first);
      for (const approved of [true, false]) {
        expect(
          (await decide(approved)).status,
          `the status after approved: ${first}, then ${approved}`,
        ).toBe(status);
      }
      expect(bookings.length, "the number of bookings").toBe(count);
    },
  );

  it("books once when two approvals arrive together", async () => {
    const { bookings, decide, job } = await waitingOrder();
    await Promise.allSettled([decide(true), decide(true)]);
    expect(bookings, "the bookings after a double click").toEqual([job]);
  });

  it("reports a booking that failed, and does not try it again", async () => {
    let attempts = 0;
    const { decide } = await waitingOrder({
      async dispatch() {
        attempts++;
        throw new Error("The contractor did not answer.");
      },
    });
    for (const which of ["first", "second"]) {
      expect(
        (await decide(true)).status,
        `the status after the ${which} approval, when booking throws`,
      ).toBe("dispatch-failed");
    }
    expect(attempts, "the number of attempts to book").toBe(1);
  });
});
