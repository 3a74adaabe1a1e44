import { describe, expect, it } from "vitest";
import { decideOrder } from "../../../src/ship/approval.ts";
import type { ShopOptions } from "../../../src/ship/shop.ts";
import { newOwner, openShop, termsFor } from "./shop.ts";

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
  return { bookings, decide, job: { ...terms, orderId } };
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
    const { bookings, decide, job } = await waitingOrder();
    const errorFor = (other: object) =>
      decide(true, other).then(() => "no error", String);
    const unknown = await errorFor({ orderId: "no-such-order" });
    const foreign = await errorFor({ ownerId: newOwner().ownerId });
    expect(unknown, "the error for the order no-such-order").toContain(
      "no-such-order",
    );
    expect(
      foreign.replaceAll(job.orderId, "no-such-order"),
      "the error for another owner's order, with its id swapped",
    ).toBe(unknown);
    expect(bookings, "the bookings after both refusals").toEqual([]);

    expect(
      (await decide(true)).status,
      "the status once its owner approves",
    ).toBe("dispatched");
    expect(
      await errorFor({ ownerId: newOwner().ownerId }),
      "the error for another owner's order, once it is decided",
    ).toBe(foreign);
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
