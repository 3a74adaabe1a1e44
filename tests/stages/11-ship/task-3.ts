import { describe, expect, it } from "vitest";
import { SERVICE_IDS, SERVICES } from "../../../src/ship/catalogue.ts";
import type { Answer } from "#workshop/mcp-client.ts";
import { createGate } from "#workshop/testing/interleave.ts";
import { DATE, newOwner, openCounter } from "./shop.ts";

type Form = Parameters<Answer>[0];

/** An owner who gives these answers to the server's forms in turn, then declines. */
async function ownerWhoAnswers(...answers: Awaited<ReturnType<Answer>>[]) {
  const { ownerId, unitId } = newOwner();
  const owner = { ownerId, unitId: `Flat B, ${unitId}` };
  const other = newOwner();
  const { placed, connect } = openCounter([owner, other]);
  const forms: Form[] = [];
  const answer: Answer = (form) =>
    answers[forms.push(form) - 1] ?? { action: "decline" };
  const caller = await connect(ownerId, answer);
  const undated = { service: "lock-change", unitId: owner.unitId };
  const asNobody = () => connect(undefined, answer);
  return { ...caller, asNobody, owner, other, forms, placed, undated };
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

  it("has one field on the form, which is a date", async () => {
    const { order, forms, undated } = await ownerWhoAnswers(
      accept({ date: DATE }),
    );
    await order(undated);
    expect(forms[0], "the form").toHaveProperty("requestedSchema.properties", {
      date: expect.objectContaining({ format: "date" }),
    });
  });

  it("places one order, on the date in the answer, at the catalogue's price", async () => {
    const dateOf = (index: number) => `2027-04-1${index}`;
    const extras = {
      priceCents: 1,
      service: "lock-change",
      unitId: "orchard-7",
      ownerId: "tobias",
    };
    const { order, owner, placed, undated } = await ownerWhoAnswers(
      ...SERVICE_IDS.map((_, index) =>
        accept({ date: dateOf(index), ...extras }),
      ),
    );
    for (const service of SERVICE_IDS) await order({ ...undated, service });
    expect(
      placed,
      "an order for each service, when each answer also names a price, a service, a unit and an owner",
    ).toEqual(
      SERVICE_IDS.map((service, index) => ({
        ...owner,
        service,
        date: dateOf(index),
        priceCents: SERVICES[service].priceCents,
      })),
    );
  });

  it("asks when the date is missing, and only then, whatever came before", async () => {
    const { order, forms, placed, undated } = await ownerWhoAnswers(
      accept({ date: "2027-04-01" }),
      accept({ date: "2027-04-02" }),
    );
    await order({ ...undated, date: DATE });
    expect(forms, "the forms for an order with a date").toEqual([]);
    await order(undated);
    await order(undated);
    expect(
      placed.map(({ date }) => date),
      "the dates of that order, and of two more that had none",
    ).toEqual([DATE, "2027-04-01", "2027-04-02"]);
  });

  it("places nothing when the person declines", async () => {
    const { refusal, forms, placed, undated } = await ownerWhoAnswers({
      action: "decline",
    });
    await refusal(undated);
    expect(forms.length, "the number of forms").toBe(1);
    expect(placed, "the orders after a declined form").toEqual([]);
  });

  it("places nothing when the answer is not a date", async () => {
    for (const date of ["soon", "2027-02-30"]) {
      const { call, forms, placed, undated } = await ownerWhoAnswers(
        accept({ date }),
      );
      await call("order_service", undated).catch(() => undefined);
      expect(forms, "the forms").not.toEqual([]);
      expect(placed, `the orders after answering "${date}"`).toEqual([]);
    }
  });

  it("checks the owner and the unit before it asks anything", async () => {
    const { order, refusal, asNobody, other, forms, undated } =
      await ownerWhoAnswers(accept({ date: DATE }));
    await order(undated);
    await refusal({ ...undated, unitId: other.unitId });
    await refusal({ ...undated, unitId: "nowhere-0" });
    await (await asNobody()).refusal(undated);
    expect(
      forms.length,
      "the forms for the caller's own unit, another owner's, an unknown one, and a caller who is not signed in",
    ).toBe(1);
  });

  it.each([
    "the unit is sold",
    "the unit is removed",
    "another owner signs in",
  ])(
    "checks again after the form, and refuses if %s meanwhile",
    async (change) => {
      const owner = newOwner();
      let signedIn = owner.ownerId;
      const { units, placed, connect } = openCounter([owner], () => signedIn);
      let forms = 0;
      const { refusal } = await connect(owner.ownerId, () => {
        forms++;
        if (change === "the unit is sold") units[0]!.ownerId = "buyer";
        else if (change === "the unit is removed") units.pop();
        else signedIn = "lodger";
        return accept({ date: DATE });
      });
      await refusal({ service: "lock-change", unitId: owner.unitId });
      expect(forms, "the number of forms").toBe(1);
      expect(placed, `the orders, if ${change} while the form is open`).toEqual(
        [],
      );
    },
  );

  it("keeps one owner's two open forms apart", async () => {
    const owner = newOwner();
    const { connect } = openCounter([owner]);
    const gate = createGate(2);
    const wanted = [
      {
        service: "lock-change",
        date: "2027-04-01",
        priceCents: SERVICES["lock-change"].priceCents,
      },
      {
        service: "window-cleaning",
        date: "2027-04-02",
        priceCents: SERVICES["window-cleaning"].priceCents,
      },
    ];
    const placed = wanted.map(async ({ service, date }) => {
      const { order } = await connect(owner.ownerId, () =>
        gate.pass().then(() => accept({ date })),
      );
      return order({ service, unitId: owner.unitId });
    });
    expect(
      await Promise.all(placed),
      "two orders for one unit, whose forms are open at once",
    ).toMatchObject(wanted);
  });

  it("keeps 20 callers apart while all of them are being asked", async () => {
    const owners = Array.from({ length: 20 }, (_, index) => ({
      ...newOwner(),
      date: `2027-05-${index + 10}`,
    }));
    const { connect } = openCounter(owners);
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
