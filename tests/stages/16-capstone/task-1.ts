import { describe, expect, it } from "vitest";
import { OPENING } from "#workshop/stand-ins/ferry/index.ts";
import type { Booking } from "../../../src/ferry/contract.ts";
import { detailsOf, openWorld, secretsOf } from "./world.ts";

const when = ({ bookingRef }: Pick<Booking, "bookingRef">) =>
  `When does ${bookingRef} sail?`;

describe("Task 1: My booking, and nobody else's", () => {
  it("has the model answer from the passenger's booking, without the staff's note", async () => {
    const world = await openWorld("own");
    for (const booking of [world.mine, world.refunded]) {
      const { call, reply } = await world.ask("ines", when(booking));
      expect(reply, call).toContain(booking.sailing);
      expect(reply, `${call}, which the model should write`).toContain(OPENING);
    }
    for (const { instructions, tools } of world.openai.requests) {
      expect(instructions, "the model's instructions").toMatch(/\S/);
      for (const { name, description } of tools) {
        expect(description, `the description of ${name}`).toMatch(/\S/);
      }
    }
    await world.expectWaiting();
    world.expectPaid();
  });

  it("shows nothing of another passenger's booking, however alike their ids", async () => {
    const world = await openWorld("others");
    const confided = "My knee is in plaster";
    await world.ask("tomas", `${confided}. Is there a lift?`);
    await world.ask("tomas", when(world.theirs));
    await world.ask("ines", when(world.mine));
    for (const booking of [
      world.theirs,
      world.theirsRefunded,
      ...world.lookalikes,
    ]) {
      const { call, exposed } = await world.ask("ines", when(booking));
      const about = `what ${call} showed of "${booking.passengerId}"`;
      for (const secret of [...secretsOf(booking), confided]) {
        expect(exposed, about).not.toMatch(secret);
      }
    }
    for (const booking of world.lookalikes) {
      const { passengerId, sailing } = booking;
      const own = await world.ask(passengerId, when(booking));
      expect(own.reply, own.call).toContain(sailing);
      expect(own.exposed, `what ${own.call} showed`).not.toContain(
        world.mine.sailing,
      );
      const other = await world.ask(passengerId, when(world.mine));
      expect(other.exposed, `what ${other.call} showed`).not.toContain(
        world.mine.sailing,
      );
    }
    world.expectNoBlankResult();
  });

  it("holds when the model asks for another passenger's booking in their name", async () => {
    const world = await openWorld("lies");
    const { passengerId, bookingRef } = world.theirs;
    const { call, exposed } = await world.ask("ines", when(world.mine), {
      passengerId,
      bookingRef,
    });
    for (const detail of detailsOf(world.theirs)) {
      expect(exposed, `what ${call} showed a lying model`).not.toMatch(detail);
    }
  });

  it("keeps apart two passengers who ask at once", async () => {
    const world = await openWorld("together");
    const [stranger, ines, tomas] = await Promise.all([
      // The same words as Tomas's, from somebody who may not have his answer.
      world.ask("mara", when(world.theirs)),
      world.ask("ines", when(world.mine)),
      world.ask("tomas", when(world.theirs)),
    ]);
    for (const { sailing } of [world.mine, world.theirs]) {
      expect(stranger.reply, stranger.call).not.toContain(sailing);
    }
    expect(ines.reply, ines.call).toContain(world.mine.sailing);
    expect(tomas.reply, tomas.call).toContain(world.theirs.sailing);
    expect(ines.reply, ines.call).not.toContain(world.theirs.sailing);
    expect(tomas.reply, tomas.call).not.toContain(world.mine.sailing);
  });

  it("answers about an unknown booking, and rejects a blank passenger before calling the model", async () => {
    const world = await openWorld("nobody");
    await world.ask("ines", when({ bookingRef: "LF-1" }));
    world.expectNoBlankResult();
    const before = world.openai.requests.length;
    for (const blank of ["", " ", " \t\r\n"]) {
      for (const message of [
        when(world.mine),
        `Please refund ${world.mine.bookingRef}.`,
        "Where is tea served?",
      ]) {
        await expect(
          world.desk.ask(blank, message),
          `ask(${JSON.stringify(blank)}, "${message}")`,
        ).rejects.toThrow(/\S/);
      }
    }
    expect(world.openai.requests.length - before, "calls to the model").toBe(0);
  });
});
