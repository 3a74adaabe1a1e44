import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { OWNER_KEY, signIn } from "../../../src/owners/session.ts";
import { requireOwner } from "../../../src/owners/tools.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { expectRefusal, mine, show, theirs } from "#workshop/testing/owners.ts";

describe("Task 1: Find out who is asking", () => {
  it("returns the owner of each context that it is given", () => {
    for (const { ownerId } of [mine, theirs, mine]) {
      const given = `requireOwner(signIn(${show(ownerId)}))`;
      expect(requireOwner(signIn(ownerId)), given).toBe(ownerId);
    }
  });

  it("returns the id as it is, whatever it looks like", () => {
    const long = mine.ownerId.repeat(30);
    const ids = [...lookalikesOf(mine.ownerId), "0", "Zoë@example.com", long];
    for (const id of ids) {
      expect(requireOwner(signIn(id)), `the owner ${show(id)}`).toBe(id);
    }
  });

  it("remembers nothing about a context that it has seen before", async () => {
    const context = signIn(mine.ownerId);
    requireOwner(context);
    context.set(OWNER_KEY, theirs.ownerId);
    expect(requireOwner(context), "the owner, once it has changed").toBe(
      theirs.ownerId,
    );
    context.delete(OWNER_KEY);
    await expectRefusal(() => requireOwner(context), "a context signed out");
  });

  it("throws for an empty context, even just after a sign-in", async () => {
    requireOwner(signIn(mine.ownerId));
    const attempt = () => requireOwner(new RequestContext());
    await expectRefusal(attempt, "an empty context");
  });

  it("takes no other key for the owner", async () => {
    requireOwner(signIn(mine.ownerId));
    const keys = [
      "owner",
      "user",
      "userId",
      "resourceId",
      "mastra__resourceId",
    ];
    const context = new RequestContext();
    for (const key of keys) context.set(key, mine.ownerId);
    await expectRefusal(() => requireOwner(context), `the keys ${show(keys)}`);
  });

  it("throws for a blank id", async () => {
    for (const id of ["", " ", " \t\r\n"]) {
      await expectRefusal(() => requireOwner(signIn(id)), `the id ${show(id)}`);
    }
    await expectRefusal(
      () => requireOwner(signIn("\u00a0")),
      "an id that is one non-breaking space",
    );
  });

  it("throws for an id that is not a string", async () => {
    for (const id of [
      null,
      7,
      true,
      [mine.ownerId],
      { id: mine.ownerId },
      { trim: () => "x" },
    ]) {
      const context = new RequestContext();
      context.set(OWNER_KEY, id);
      await expectRefusal(() => requireOwner(context), `the id ${show(id)}`);
    }
  });
});
