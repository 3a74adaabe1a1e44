import { describe, expect, it } from "vitest";
import { SERVICE_IDS, SERVICES } from "../../../src/ship/catalogue.ts";
import { DATE, newOwner, openShop, type Owner, termsFor } from "./shop.ts";

const requestFor = ({ unitId }: Owner) => ({
  service: "lock-change",
  unitId,
  date: DATE,
});

describe("Task 2: A tool that orders", () => {
  it("offers two tools, and none that approves", async () => {
    const { client } = await (await openShop()).connect("priya");
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name).sort(), "the server's tools").toEqual([
      "order_service",
      "run_orderReport",
    ]);
  });

  it("describes the tool, which takes no owner and no price", async () => {
    const { client } = await (await openShop()).connect("priya");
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

  it("refuses an unknown service, an impossible date and a caller who is not signed in", async () => {
    const { orders, connect } = await openShop();
    const owner = newOwner();
    const { order, refusal } = await connect(owner.ownerId);
    const placed = await order(requestFor(owner));

    await refusal({ ...requestFor(owner), service: "free-roof" });
    await refusal({ ...requestFor(owner), date: "2027-02-30" });
    await (await connect()).refusal(requestFor(owner));
    expect(
      await orders.list(owner.ownerId),
      "the orders after three refusals",
    ).toEqual([placed]);
  });

  it("asks identify who is calling, so that stdio can work without a token", async () => {
    const owner = newOwner();
    const { connect } = await openShop({ identify: () => owner.ownerId });
    const placed = await (await connect()).order(requestFor(owner));
    expect(placed.ownerId, "the order's owner, when identify names one").toBe(
      owner.ownerId,
    );
  });
});
