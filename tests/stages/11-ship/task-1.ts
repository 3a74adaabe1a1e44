import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { signedInOwner } from "../../../src/ship/mcp.ts";
import { expectThrow, show } from "../support/tickets.ts";
import { expectOwnWords, newOwner, openShop, termsFor } from "./shop.ts";

const contextOf = (values: object) =>
  new RequestContext<unknown>(Object.entries(values));

describe("Task 1: A server that knows who is calling", () => {
  it("takes the owner's id from the context's user", () => {
    const { ownerId } = newOwner();
    const values = { user: { id: ownerId, name: "Sam" }, ownerId: "other" };
    expect(
      signedInOwner(contextOf(values)),
      `the owner for ${show(values)}`,
    ).toBe(ownerId);
  });

  it("throws, with a message, when nobody is signed in", () => {
    signedInOwner(contextOf({ user: { id: "priya" } }));
    for (const values of [
      {},
      { ownerId: "priya" },
      { user: null },
      { user: "priya" },
      { user: {} },
      { user: { id: "" } },
      { user: { id: 7 } },
    ]) {
      const call = `signedInOwner for ${show(values)}`;
      expectOwnWords(
        expectThrow(call, () => signedInOwner(contextOf(values))),
        `the error from ${call}`,
      );
    }
  });

  it("has the id orders, and introduces itself with a name and a version", async () => {
    const { server, connect } = await openShop();
    const { client } = await connect("priya");
    expect(server.id, "the server's id").toBe("orders");
    expect(
      client.getServerVersion(),
      "what the server says about itself",
    ).toMatchObject({
      name: expect.stringMatching(/\S/),
      version: expect.stringMatching(/\S/),
    });
  });

  it("runs the report workflow for the owner whom the connection proved", async () => {
    const { orders, connect } = await openShop();
    const [owner, other] = [newOwner(), newOwner()];
    const mine = await orders.place(termsFor(owner));
    const theirs = await orders.place(termsFor(other));

    const { call } = await connect(owner.ownerId);
    const { text, given } = await call("run_orderReport", {
      ownerId: other.ownerId,
    });
    expect(text, `the answer to ${given}, sent by ${owner.ownerId}`).toContain(
      mine.orderId,
    );
    expect(
      text,
      `the answer to ${given}, sent by ${owner.ownerId}`,
    ).not.toContain(theirs.orderId);
  });

  it("reports nothing to a connection that proved nobody", async () => {
    const { orders, connect } = await openShop();
    const owner = newOwner();
    const { orderId } = await orders.place(termsFor(owner));
    const { text, given } = await (
      await connect()
    ).call("run_orderReport", { ownerId: owner.ownerId });
    expect(text, `the answer to ${given}, sent by nobody`).not.toContain(
      orderId,
    );
  });
});
