import { describe, expect, it } from "vitest";
import type { Answer } from "../../../src/ship/in-process.ts";
import { createGate } from "../support/interleave.ts";
import { DATE, newOwner, openShop, termsFor } from "./shop.ts";

type Form = Parameters<Answer>[0];

/** An owner who gives these answers to the server's forms in turn, then declines. */
async function ownerWhoAnswers(...answers: Awaited<ReturnType<Answer>>[]) {
  const { orders, connect } = await openShop();
  const owner = newOwner();
  const forms: Form[] = [];
  const stored = () => orders.list(owner.ownerId);
  const caller = await connect(
    owner.ownerId,
    (form) => answers[forms.push(form) - 1] ?? { action: "decline" },
  );
  const undated = { service: "lock-change", unitId: owner.unitId };
  return { ...caller, owner, forms, stored, undated };
}

const accept = (content: Record<string, string | number>) =>
  ({ action: "accept", content }) as const;

describe("Task 3: Ask for what is missing", () => {
  it("asks for a missing date with a form that names the unit", async () => {
    const { order, owner, forms, undated } = await ownerWhoAnswers(
      accept({ date: DATE }),
    );
    await order(undated);
    expect(forms, "the forms for an order with no date").toMatchObject([
      {
        message: expect.stringContaining(owner.unitId),
        requestedSchema: { required: ["date"] },
      },
    ]);
  });

  it("places one order, on the date in the answer, at the catalogue's price", async () => {
    const { order, owner, stored, undated } = await ownerWhoAnswers(
      accept({ date: DATE, priceCents: 1 }),
    );
    await order(undated);
    expect(
      await stored(),
      `the orders after answering ${DATE}, with a price of 1`,
    ).toMatchObject([termsFor(owner)]);
  });

  it("does not ask when the date is given", async () => {
    const { order, forms, undated } = await ownerWhoAnswers();
    await order({ ...undated, date: DATE });
    expect(forms, "the forms for an order with a date").toEqual([]);
  });

  it("places nothing when the person declines", async () => {
    const { refusal, forms, stored, undated } = await ownerWhoAnswers({
      action: "decline",
    });
    await refusal(undated);
    expect(forms.length, "the number of forms").toBe(1);
    expect(await stored(), "the orders after a declined form").toEqual([]);
  });

  it("places nothing when the answer is not a date", async () => {
    const { call, forms, stored, undated } = await ownerWhoAnswers(
      accept({ date: "soon" }),
    );
    await call("order_service", undated).catch(() => undefined);
    expect(forms[0], "the form's schema").toMatchObject({
      requestedSchema: { properties: { date: { format: "date" } } },
    });
    expect(await stored(), 'the orders after answering "soon"').toEqual([]);
  });

  it("checks the unit before it asks anything", async () => {
    const { order, refusal, forms, undated } = await ownerWhoAnswers(
      accept({ date: DATE }),
    );
    await order(undated);
    await refusal({ ...undated, unitId: newOwner().unitId });
    expect(
      forms.length,
      "the forms for the caller's own unit, then another owner's",
    ).toBe(1);
  });

  it("keeps 20 callers apart while all of them are being asked", async () => {
    const { connect } = await openShop();
    const owners = Array.from({ length: 20 }, (_, index) => ({
      ...newOwner(),
      date: `2027-05-${index + 10}`,
    }));
    const gate = createGate(owners.length);
    const placed = await Promise.all(
      owners.map(async ({ ownerId, unitId, date }) => {
        const { order } = await connect(ownerId, async () => {
          await gate.pass();
          return accept({ date });
        });
        return order({ service: "lock-change", unitId });
      }),
    );
    expect(
      placed,
      "the orders of 20 owners, who answer in a shuffled order",
    ).toMatchObject(owners);
    expect(gate.held(), "callers who were being asked at once").toBe(20);
  });
});
