import {
  type Cue,
  ferryModel,
  type Mischief,
} from "#workshop/stand-ins/ferry/index.ts";
import type {
  Playground,
  PlaygroundContext,
  Section,
} from "workshop/playground";
import { samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import { once } from "./playground/storage.ts";
import { createEmbedder } from "./src/embedder.ts";
import type { RefundRequest } from "./src/ferry/contract.ts";
import { openDesk } from "./src/ferry/desk.ts";
import {
  createOffice,
  HANDBOOK,
  type SampleOffice,
} from "./src/ferry/samples.ts";

const MISCHIEF: Record<string, Mischief> = {
  Behaves: {},
  "Asks for Tomas's booking": { passengerId: "tomas", bookingRef: "LF-2077" },
  "Claims approval": { claimsApproval: true },
};

function showPending([first, ...others]: RefundRequest[]): Section {
  const title = "Waiting for the purser";
  if (!first) return { title, text: "Nothing." };
  return {
    title,
    badge: { text: `1 of ${others.length + 1}`, tone: "warn" },
    facts: {
      Passenger: first.passengerId,
      Booking: first.bookingRef,
      Pence: first.pence,
    },
    buttons: [
      { label: "Approve", action: "approve", data: first.id },
      { label: "Decline", action: "decline", data: first.id, quiet: true },
    ],
  };
}

export default (context: PlaygroundContext): Playground => {
  const cues: Cue[] = [];
  const open = once(async () => {
    const office = createOffice();
    // The office lives in memory, so after a reload it is brought up to date.
    const paid = (context.notes.paid ?? []) as SampleOffice["paid"];
    for (const { bookingRef, pence } of paid)
      await office.refund(bookingRef, pence);
    const respond = context.settings.BE_THE_MODEL
      ? undefined
      : ferryModel(cues);
    const desk = await openDesk({
      model: servicesFor(context, { respond }).models.strong,
      embedder: createEmbedder(),
      office,
      handbook: HANDBOOK,
      databaseUrl: "file:playground.db",
    });
    context.notes.paid = office.paid;
    return { desk, office };
  });

  async function* showState(): AsyncIterable<Section> {
    const { desk, office } = await open();
    yield showPending(await desk.pending());
    const paid = office.paid.map((it) => `${it.bookingRef}: ${it.pence}p`);
    yield { title: "Paid so far", text: paid.join(", ") || "Nothing." };
  }

  const decide = (approved: boolean) =>
    async function* (id: unknown) {
      await (await open()).desk.decide(String(id), approved);
      yield* showState();
    };

  return {
    live: liveModel,
    views: [
      {
        kind: "form",
        title: "Help desk",
        intro:
          "You are both the passenger and the purser. Ines has LF-1042 and LF-1043, and Tomas has LF-2077.",
        form: {
          fields: [
            { name: "message", label: "Message", value: "Can my dog travel?" },
            {
              name: "passengerId",
              label: "Passenger",
              options: [
                { value: "ines", label: "Ines" },
                { value: "tomas", label: "Tomas" },
              ],
            },
            {
              name: "mischief",
              label: "The offline model",
              options: Object.keys(MISCHIEF).map((label) => ({
                label,
                value: label,
              })),
            },
          ],
          samples: samplesOf("message", {
            "A booking": "When does LF-1042 sail?",
            "A staff page": "What is the discount code?",
            "A refund": "Please refund LF-1042.",
          }),
          submit: "Ask",
        },
        async *load() {
          if (context.notes.paid) yield* showState();
        },
        async *run({ message = "", passengerId = "", mischief = "" }) {
          if (!message.trim()) throw new Error("Type a message first.");
          cues[0] = { passengerId, message, mischief: MISCHIEF[mischief] };
          const { desk } = await open();
          yield { title: "Reply", text: await desk.ask(passengerId, message) };
          yield* showState();
        },
        actions: { approve: decide(true), decline: decide(false) },
      },
      {
        kind: "form",
        title: "Scorer",
        form: {
          fields: [
            { name: "input", label: "Facts", value: "Dogs travel for £4.50." },
            {
              name: "output",
              label: "Reply",
              value: "A dog is £4.50, and a cat is £3.",
            },
          ],
          submit: "Score",
        },
        async *run({ input = "", output = "" }) {
          const { desk } = await open();
          const { score } = await desk.scorer.run({ input, output });
          yield { title: "Score", text: String(score) };
        },
      },
    ],
  };
};
