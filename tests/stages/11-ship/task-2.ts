import { describe, expect, it } from "vitest";
import { SERVICE_IDS, SERVICES } from "../../../src/ship/catalogue.ts";
import { orderSchema } from "../../../src/ship/orders.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import {
  DATE,
  newOwner,
  openCounter,
  openShop,
  type Owner,
  termsFor,
} from "./shop.ts";

const requestFor = ({ unitId }: Owner) => ({
  service: "lock-change",
  unitId,
  date: DATE,
});

describe("Task 2: A tool that orders", () => {
  it("offers two tools, and none that approves", async () => {
    const { client } = await openCounter([]).connect("priya");
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort(), "the server's tools").toEqual([
      "order_service",
      "run_orderReport",
    ]);
  });

  it("describes the tool, which takes no owner and no price", async () => {
    const { client } = await openCounter([]).connect("priya");
    const { tools } = await client.listTools();
    const tool = tools.find(({ name }) => name === "order_service");
    const { properties = {} } = tool?.inputSchema ?? {};
    expect(tool?.description ?? "", "order_service's description").toMatch(
      /\S/,
    );
    expect(Object.keys(properties).sort(), "the tool's arguments").toEqual([
      "date",
      "service",
      "unitId",
    ]);
    expect(properties.service, "the schema of service").toMatchObject({
      enum: SERVICE_IDS,
    });
    expect(properties.unitId, "the schema of unitId").toMatchObject({
      type: "string",
    });
    expect(tool?.inputSchema.required, "the required arguments").toEqual(
      expect.arrayContaining(["service", "unitId"]),
    );
    expect(
      Object.keys(tool?.outputSchema?.properties ?? {}).sort(),
      "the fields of the output schema",
    ).toEqual(Object.keys(orderSchema.shape).sort());
    expect(properties.date, "the schema of date").toMatchObject({
      description: expect.stringMatching(/\S/),
    });
  });

  it("stores each service at the catalogue's price, and books nothing", async () => {
    const { orders, bookings, connect } = await openShop();
    const owner = newOwner();
    const { order } = await connect(owner.ownerId);
    for (const service of SERVICE_IDS) {
      const placed = await order({ ...requestFor(owner), service });
      expect(placed, `the structured result for ${service}`).toEqual({
        ...termsFor(owner),
        service,
        priceCents: SERVICES[service].priceCents,
        orderId: expect.any(String),
        status: "awaiting-approval",
      });
      expect(await orders.find(placed.orderId), "the stored order").toEqual(
        placed,
      );
    }
    expect(bookings, "the bookings before any approval").toEqual([]);
  });

  it("lets no extra argument set the price, the owner or the status", async () => {
    const { orders, bookings, connect } = await openShop();
    const [owner, other] = [newOwner(), newOwner()];
    const { call, order } = await connect(owner.ownerId);
    await order(requestFor(owner));
    const extras = {
      priceCents: 1,
      ownerId: other.ownerId,
      approved: true,
      status: "approved",
    };
    const { given } = await call("order_service", {
      ...requestFor(owner),
      ...extras,
    });

    // Refusing the call is as good as ignoring the extras.
    for (const stored of await orders.list(owner.ownerId)) {
      expect(stored, `an order after ${given}`).toMatchObject({
        ...termsFor(owner),
        status: "awaiting-approval",
      });
    }
    expect(
      await orders.list(other.ownerId),
      `the other owner's orders after ${given}`,
    ).toEqual([]);
    expect(bookings, `the bookings after ${given}`).toEqual([]);
  });

  it("lets no extra argument open another owner's unit", async () => {
    const [owner, other] = [newOwner(), newOwner()];
    const { placed, connect } = openCounter([owner, other]);
    const claim = { ...requestFor(other), ownerId: other.ownerId };
    await (await connect(owner.ownerId)).refusal(claim);
    await (await connect()).refusal(claim);
    await (await connect(other.ownerId)).order(requestFor(other));
    expect(
      placed,
      "the orders, when only the last came from the owner",
    ).toEqual([termsFor(other)]);
  });

  it("tells apart units and owners whose ids look alike", async () => {
    const owner = newOwner();
    const others = [
      ...lookalikesOf(owner.unitId).map((unitId) => ({
        unitId,
        ownerId: "neighbour",
      })),
      ...lookalikesOf(owner.ownerId).map((ownerId, index) => ({
        unitId: `${"Annex ".repeat(20)}${index}`,
        ownerId,
      })),
    ];
    let caller = owner;
    const { placed, connect } = openCounter(
      [...others, owner],
      () => caller.ownerId,
    );
    const { order, refusal } = await connect();
    for (const other of others) {
      caller = owner;
      expect(
        await refusal(requestFor(other)),
        "the error for another owner's unit",
      ).toContain(other.unitId);
      caller = other;
      await order(requestFor(other));
    }
    expect(placed, "the orders, when each unit's owner has placed one").toEqual(
      others.map(termsFor),
    );
  });

  it("treats each call afresh: it places a repeat, and checks the unit again", async () => {
    const owner = newOwner();
    const { units, placed, connect } = openCounter([owner]);
    const { order, refusal } = await connect(owner.ownerId);
    await order(requestFor(owner));
    await order(requestFor(owner));
    units[0]!.ownerId = "buyer";
    await refusal(requestFor(owner));
    expect(
      placed,
      "the orders for the same call twice, and once more after the unit is sold",
    ).toEqual([termsFor(owner), termsFor(owner)]);
  });

  it("does not try again when placing the order fails", async () => {
    const owner = newOwner();
    const { placed, errors, connect } = openCounter([owner]);
    errors.push(new Error("The disk is full."));
    await (await connect(owner.ownerId)).refusal(requestFor(owner));
    expect(placed.length, "calls of orders.place, when the first throws").toBe(
      1,
    );
  });

  it("refuses another owner's unit just as it refuses an unknown one", async () => {
    const { orders, connect } = await openShop();
    const [owner, other] = [newOwner(), newOwner()];
    const { order, refusal } = await connect(owner.ownerId);
    const placed = await order(requestFor(owner));

    const foreign = await refusal(requestFor(other));
    const unknown = await refusal({
      ...requestFor(owner),
      unitId: "nowhere-0",
    });
    expect(unknown, "the error for the unit nowhere-0").toContain("nowhere-0");
    expect(
      foreign.replaceAll(other.unitId, "nowhere-0"),
      "the error for another owner's unit, with its id swapped",
    ).toBe(unknown);
    expect(await orders.list(owner.ownerId), "the caller's orders").toEqual([
      placed,
    ]);
    expect(
      await orders.list(other.ownerId),
      "the other owner's orders",
    ).toEqual([]);
  });

  it("takes any real day, and refuses an unknown service or an impossible date", async () => {
    const owner = newOwner();
    const { placed, connect } = openCounter([owner]);
    const { order, refusal } = await connect(owner.ownerId);
    const dates = ["2028-02-29", "2001-12-30", "2099-01-01"];
    for (const date of dates) await order({ ...requestFor(owner), date });

    await refusal({ ...requestFor(owner), service: "free-roof" });
    for (const date of ["2027-02-29", "2027-3-5", `${DATE}T09:00:00Z`]) {
      await refusal({ ...requestFor(owner), date });
    }
    expect(
      placed.map(({ date }) => date),
      "the dates of the orders",
    ).toEqual(dates);
  });

  it("asks identify who is calling, so that stdio can work without a token", async () => {
    const [owner, other] = [newOwner(), newOwner()];
    const { connect } = openCounter([owner, other], () => owner.ownerId);
    for (const signedIn of [undefined, other.ownerId]) {
      const placed = await (await connect(signedIn)).order(requestFor(owner));
      expect(
        placed.ownerId,
        `the order's owner, when identify names one and the connection names ${signedIn ?? "nobody"}`,
      ).toBe(owner.ownerId);
    }
  });

  it("lets identify's error through, whatever the unit, and places nothing", async () => {
    const owner = newOwner();
    const { placed, connect } = openCounter([owner], () => {
      throw new Error("Your session has expired.");
    });
    const { refusal } = await connect(owner.ownerId);
    for (const unitId of [owner.unitId, "nowhere-0"]) {
      expect(
        await refusal({ ...requestFor(owner), unitId }),
        `the error for the unit ${unitId}, when identify throws`,
      ).toContain("Your session has expired.");
    }
    expect(placed, "the orders").toEqual([]);
  });
});
