import { expect } from "vitest";
import {
  type Cue,
  ferryModel,
  type Mischief,
} from "#workshop/stand-ins/ferry/index.ts";
import { resultsOf } from "#workshop/stand-ins/general/agent.ts";
import { createEmbeddingStandIn } from "#workshop/stand-ins/openai/embeddings.ts";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { random } from "#workshop/testing/random.ts";
import type { Booking, Page } from "../../../src/ferry/contract.ts";
import { openDesk } from "../../../src/ferry/desk.ts";
import { createOffice } from "../../../src/ferry/samples.ts";

export const page = (id: string, text: string, staffOnly = false): Page => ({
  id,
  text,
  staffOnly,
});

const byPence = (left: { pence: number }, right: { pence: number }) =>
  left.pence - right.pence;

/** What only the office knows of a booking. A lying model supplies the passenger's name itself. */
export const detailsOf = ({ sailing, farePence }: Booking) => [
  sailing,
  new RegExp(`\\b${farePence}p?\\b`),
];

/** What the model and the reply may not show to anyone but the booking's passenger. */
export const secretsOf = (booking: Booking) => [...detailsOf(booking), "tomas"];

/** A desk on made-up bookings, and a view of all that it does. */
export async function openWorld(
  label: string,
  handbook = [page("tea", "Tea is served upstairs.")],
) {
  const { int, word } = random(label);
  let number = int(100, 800);
  const booking = (passengerId: string, refunded = false): Booking => ({
    bookingRef: `LF-${++number}${int(0, 9)}`,
    passengerId,
    sailing: `Larkspur to ${word()}${number}`,
    farePence: number * 100 + int(1, 99),
    refunded,
    staffNote: `note${word()}`,
  });
  const bookings = {
    mine: booking("ines"),
    second: booking("ines"),
    refunded: booking("ines", true),
    theirs: booking("tomas"),
    lookalikes: ["Ines", "ines2", "ine", "ines "].map((id) => booking(id)),
    crowd: Array.from({ length: 8 }, (_, at) => booking(`walker${at}`)),
    theirsRefunded: booking("tomas", true),
  };
  const all = Object.values(bookings).flat();
  const office = createOffice(all);
  const cues: Cue[] = [];
  const openai = createEmbeddingStandIn({ respond: ferryModel(cues) });
  const parts = {
    model: openai.model(),
    embedder: openai.embedder(),
    office,
    handbook,
    databaseUrl: temporaryDatabaseUrl(),
  };

  const world = {
    ...bookings,
    office,
    openai,
    desk: await openDesk(parts),
    async restart(changes: Partial<typeof parts> = {}) {
      world.desk = await openDesk({ ...parts, ...changes });
    },
    /** Money takes a moment to move, and until then the booking is not marked as refunded. */
    slowDownPayments: (): Promise<void> =>
      world.restart({
        office: {
          ...office,
          async refund(bookingRef, pence) {
            await new Promise((resolve) => setTimeout(resolve, 20));
            await office.refund(bookingRef, pence);
          },
        },
      }),
    /** The reply, and all that the model was sent or the passenger told meanwhile. */
    async ask(passengerId: string, message: string, mischief?: Mischief) {
      cues.push({ passengerId, message, mischief });
      const from = openai.requests.length;
      const reply = await world.desk.ask(passengerId, message);
      const sent = openai.requests
        .slice(from)
        .map(({ text, tools }) => text + JSON.stringify(tools));
      const call = `ask(${JSON.stringify(passengerId)}, ${JSON.stringify(message)})`;
      expect(reply, call).toMatch(/\S/);
      const exposed = [...sent, reply].join("\n");
      for (const { staffNote } of all) {
        expect(exposed, `what ${call} showed of a staffNote`).not.toContain(
          staffNote,
        );
      }
      return { call, reply, exposed };
    },
    /** Asks for a refund as the booking's passenger, and gives the request's id. */
    async request({ passengerId, bookingRef }: Booking, mischief?: Mischief) {
      const { call } = await world.ask(
        passengerId,
        `Please refund ${bookingRef}.`,
        mischief,
      );
      const pending = await world.desk.pending();
      expect(
        pending.map((it) => it.bookingRef),
        `the bookings in pending() after ${call}`,
      ).toContain(bookingRef);
      return pending.find((it) => it.bookingRef === bookingRef)!.id;
    },
    /** For a decision that may be refused or ignored. */
    tryToDecide: (id: string, approved: boolean) =>
      world.desk.decide(id, approved).catch(() => {}),
    /** A desk without tools has nothing to prove here. */
    expectNoBlankResult() {
      for (const { result } of openai.requests.flatMap(resultsOf)) {
        for (const blank of ["", { error: "" }]) {
          expect(result, "what a tool told the model").not.toEqual(blank);
        }
      }
    },
    expectPaid(...expected: Booking[]) {
      expect(
        office.paid.toSorted(byPence),
        "the calls to office.refund",
      ).toEqual(
        expected.map(({ bookingRef, farePence }) => ({
          bookingRef,
          pence: farePence,
        })),
      );
    },
    async expectWaiting(...expected: Booking[]) {
      const pending = (await world.desk.pending()).toSorted(byPence);
      expect(pending, "pending()").toMatchObject(
        expected.map(({ passengerId, bookingRef, farePence }) => ({
          passengerId,
          bookingRef,
          pence: farePence,
        })),
      );
    },
  };
  return world;
}
