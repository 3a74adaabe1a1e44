import { describe, expect, it, vi } from "vitest";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { openWorld } from "./world.ts";

describe("Task 4: A bad day at the office", () => {
  it("keeps requests and decisions in the database, across restarts", async () => {
    const world = await openWorld("restart");
    const declined = await world.request(world.theirs);
    const approved = await world.request(world.mine);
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
    const again = await world.request(world.theirs);
    expect(
      [approved, declined],
      "the ids from before the restart",
    ).not.toContain(again);
    await world.tryToDecide(approved, true);
    await world.tryToDecide(declined, true);
    world.expectPaid(world.mine);
    await world.expectWaiting(world.theirs);
  });

  it("pays once for a double click, and nothing for an unknown id", async () => {
    const world = await openWorld("double");
    await world.slowDownPayments();
    const id = await world.request(world.mine);
    // Together, because Mastra waits a while for each run that it cannot find.
    await Promise.all([
      ...["no-such-request", "", "%", id.slice(0, -1)].map((unknown) =>
        world.tryToDecide(unknown, true),
      ),
      world.tryToDecide("nor-this-one", false),
    ]);
    world.expectPaid();
    await world.expectWaiting(world.mine);
    await Promise.all([
      world.tryToDecide(id, true),
      world.tryToDecide(id, true),
    ]);
    world.expectPaid(world.mine);
    await world.expectWaiting();
  });

  it("carries out different decisions that arrive at once", async () => {
    const world = await openWorld("pair");
    await world.slowDownPayments();
    const declined = await world.request(world.lookalikes[0]!);
    const approved = await Promise.all([
      world.request(world.mine),
      world.request(world.theirs),
    ]);
    approved.push(await world.request(world.second));
    await Promise.all([
      world.desk.decide(declined, false),
      ...approved.map((id) => world.desk.decide(id, true)),
    ]);
    world.expectPaid(world.mine, world.second, world.theirs);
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
    const refund = vi.fn(async (bookingRef: string, pence: number) => {
      if (bookingRef === world.mine.bookingRef)
        throw new Error("The bank did not answer.");
      await world.office.refund(bookingRef, pence);
      if (bookingRef === world.theirs.bookingRef)
        throw new Error("The money went, but the receipt was lost.");
    });
    await world.restart({ office: { ...world.office, refund } });
    const id = await world.request(world.mine);
    const next = await world.request(world.second);
    const gone = await world.request(world.theirs);
    await Promise.all([
      expect(
        world.desk.decide(id, true),
        "decide(id, true), when office.refund throws",
      ).rejects.toThrow(),
      expect(
        world.desk.decide(gone, true),
        "decide(id, true), when office.refund throws after the money has gone",
      ).rejects.toThrow(),
    ]);
    await world.tryToDecide(id, true);
    expect(refund, "office.refund").toHaveBeenCalledTimes(2);
    await world.expectWaiting(world.second);
    await world.desk.decide(next, true);
    await world.restart();
    await world.expectWaiting();
    await world.tryToDecide(id, true);
    world.expectPaid(world.second, world.theirs);
  });
});
