import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { OWNER_KEY, signIn } from "../../../src/owners/session.ts";
import { requireOwner } from "../../../src/owners/tools.ts";
import { expectRefusal, mine, show, theirs } from "../support/owners.ts";

describe("Task 1: Find out who is asking", () => {
  it("returns the owner of each context that it is given", () => {
    for (const { ownerId } of [mine, theirs, mine]) {
      const given = `requireOwner(signIn(${show(ownerId)}))`;
      expect(requireOwner(signIn(ownerId)), given).toBe(ownerId);
    }
  });

  it("throws for an empty context, even just after a sign-in", async () => {
    requireOwner(signIn(mine.ownerId));
    const attempt = () => requireOwner(new RequestContext());
    await expectRefusal(attempt, "an empty context");
  });

  it("throws for a blank id", async () => {
    for (const id of ["", " \t\n"]) {
      await expectRefusal(() => requireOwner(signIn(id)), `the id ${show(id)}`);
    }
  });

  it("throws for an id that is not a string", async () => {
    for (const id of [null, 7, true, [mine.ownerId], { trim: () => "x" }]) {
      const context = new RequestContext();
      context.set(OWNER_KEY, id);
      await expectRefusal(() => requireOwner(context), `the id ${show(id)}`);
    }
  });
});
