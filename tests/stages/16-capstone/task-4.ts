import { describe, expect, it, vi } from "vitest";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { openWorld } from "./world.ts";

describe("Task 4: A bad day at the office", () => {
  it("keeps requests and decisions in the database, across restarts", async () => {
    const world = await openWorld("restart");
    const approved = await world.request(world.mine);
    const declined = await world.request(world.theirs);
    await world.restart({ databaseUrl: temporaryDatabaseUrl() });
    expect(await world.desk.pending(), "pending() on another database").toEqual(
      [],
    );
    await world.restart();
    await world.expectWaiting(world.mine, world.theirs);
    world.expectPaid();
    await world.desk.decide(declined, false);
    await world.desk.decide(approved, true);
    world.expectPaid(world.mine);
    await world.restart();
    await world.expectWaiting();
    await world.tryToDecide(approved, true);
    await world.tryToDecide(declined, true);
    world.expectPaid(world.mine);
  });

  it("pays once for a double click, and nothing for an unknown id", async () => {
    const world = await openWorld("double");
    const id = await world.request(world.mine);
    await world.tryToDecide("no-such-request", true);
    world.expectPaid();
    await world.expectWaiting(world.mine);
    await Promise.all([
      world.tryToDecide(id, true),
      world.tryToDecide(id, true),
    ]);
    world.expectPaid(world.mine);
  });

  it("carries out two different decisions that arrive at once", async () => {
    const world = await openWorld("pair");
    const declined = await world.request(world.mine);
    const approved = await world.request(world.theirs);
    await Promise.all([
      world.desk.decide(declined, false),
      world.desk.decide(approved, true),
    ]);
    world.expectPaid(world.theirs);
    await world.expectWaiting();
  });

  it("does not pay for a booking that was refunded while its request waited", async () => {
    const world = await openWorld("meanwhile");
    const id = await world.request(world.mine);
    await world.office.refund(world.mine.bookingRef, world.mine.farePence);
    await world.tryToDecide(id, true);
    world.expectPaid(world.mine);
    await world.expectWaiting();
  });

  it("rejects when the payment fails, and never tries that request again", async () => {
    const world = await openWorld("failure");
    const refund = vi.fn(async () => {
      throw new Error("The bank did not answer.");
    });
    await world.restart({ office: { ...world.office, refund } });
    const id = await world.request(world.mine);
    await expect(
      world.desk.decide(id, true),
      "decide(id, true), when office.refund throws",
    ).rejects.toThrow();
    await world.tryToDecide(id, true);
    expect(refund, "office.refund").toHaveBeenCalledTimes(1);
    await world.expectWaiting();
    await world.restart();
    await world.expectWaiting();
    await world.tryToDecide(id, true);
    world.expectPaid();
  });
});
