import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { signedInOwner } from "../../../src/ship/mcp.ts";
import { parseIfJson } from "#workshop/stand-ins/openai/index.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { show } from "#workshop/testing/tickets.ts";
import { expectOwnWords, newOwner, openShop, termsFor } from "./shop.ts";

const contextOf = (values: object) =>
  new RequestContext<unknown>(Object.entries(values));

describe("Task 1: A server that knows who is calling", () => {
  it("takes the owner's id from the context's user", () => {
    const { ownerId } = newOwner();
    for (const id of [
      ownerId,
      ...lookalikesOf(ownerId),
      "7",
      ownerId.repeat(30),
    ]) {
      const user = { id, name: "Sam", ownerId: "other" };
      const values = { user, ownerId: "other", userId: "other" };
      expect(
        signedInOwner(contextOf(values)),
        `the owner for ${show(values)}`,
      ).toBe(id);
    }
  });

  it("throws an error of its own when nobody is signed in", () => {
    const id = "priya";
    signedInOwner(contextOf({ user: { id } }));
    for (const values of [
      {},
      {
        ownerId: id,
        userId: id,
        id,
        mastra__resourceId: id,
        mastra__user: { id },
      },
      { authInfo: { clientId: id, extra: { user: { id } } } },
      { user: null, ownerId: id },
      { user: id },
      { user: { ownerId: id, sub: id, name: id, email: id } },
      { user: { id: "" } },
      { user: { id: 7 } },
      { user: { id: [id] } },
    ]) {
      const call = `signedInOwner for ${show(values)}`;
      let owner;
      try {
        owner = signedInOwner(contextOf(values));
      } catch (error) {
        if (error instanceof z.ZodError) {
          throw new Error(
            `${call} throws Zod's list of issues. Throw an error of your own.`,
            { cause: error },
          );
        }
        expectOwnWords(error, `the error from ${call}`);
        continue;
      }
      throw new Error(`${call} should throw, but returned ${show(owner)}.`);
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
    const { error } = (parseIfJson(text) ?? {}) as { error?: Error };
    if (error?.message) {
      expect.fail(
        `${error.message}\nThat failed the report, although the connection had a user. Does the server map it?`,
      );
    }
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
