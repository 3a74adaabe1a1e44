import type {
  Playground,
  PlaygroundContext,
  Section,
  Tone,
} from "workshop/playground";
import { samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import { once } from "./playground/storage.ts";
import { createOncallAgent } from "./src/mastra/agents/oncall-agent.ts";
import { createApp, decide, listPending } from "./src/oncall/approvals.ts";
import { createFleet } from "./src/oncall/fleet.ts";
import { ask } from "./src/oncall/reply.ts";
import type { Listener, Pending, Reply } from "./src/oncall/types.ts";

const tones: Record<Reply["status"], Tone> = {
  answered: "good",
  stopped: "warn",
  waiting: "warn",
};

/** Draws the reply again for each piece that the learner's code passes on. */
async function* showReply(
  signal: AbortSignal,
  start: (listener: Listener) => Promise<Reply>,
): AsyncIterable<Section> {
  const title = "Reply";
  let heard = "";
  let wake = (): void => {};
  const ended = start({
    signal,
    onText(piece) {
      heard += piece;
      wake();
    },
  }).then((reply) => ({ reply }));
  for (;;) {
    yield { title, badge: { text: "streaming" }, text: heard };
    const piece = new Promise<void>((resolve) => (wake = resolve));
    const end = await Promise.race([ended, piece]).catch((error: unknown) => ({
      error,
    }));
    if (!end) continue;
    if ("error" in end) {
      yield { title, badge: { text: "failed" }, text: heard };
      throw end.error;
    }
    const { status, text } = end.reply;
    return yield { title, badge: { text: status, tone: tones[status] }, text };
  }
}

function showPending([pending, ...others]: Pending[]): Section {
  const title = "Waiting for you";
  if (!pending) return { title, text: "Nothing." };
  return {
    title,
    badge: {
      text: others[0] ? `1 of ${others.length + 1}` : "1",
      tone: "warn",
    },
    facts: { Tool: pending.toolName },
    json: pending.details,
    buttons: [
      { label: "Approve", action: "approve", data: pending },
      { label: "Decline", action: "decline", data: pending, quiet: true },
    ],
  };
}

export default (context: PlaygroundContext): Playground => {
  const open = once(async () => {
    const fleet = createFleet();
    // The fleet lives in memory, so after a reload it is brought up to date.
    for (const service of (context.notes.restarts ?? []) as string[])
      await fleet.restart(service);
    context.notes.restarts = fleet.restarts;
    const model = servicesFor(context, { pieceMs: 80 }).models.strong;
    return { fleet, agent: createOncallAgent({ model, fleet }) };
  });
  // Until task 5 is done there is no storage, and replies still stream.
  const register = once(async () =>
    createApp((await open()).agent, "file:playground.db").getAgent("oncall"),
  );

  async function* showState(): AsyncIterable<Section> {
    yield showPending(await listPending(await register()));
    const { restarts } = (await open()).fleet;
    yield {
      title: "Restarted so far",
      text: restarts.join(", ") || "Nothing.",
    };
  }

  const answer = (approved: boolean) =>
    async function* (pending: unknown, _values: unknown, signal: AbortSignal) {
      const agent = await register();
      try {
        yield* showReply(signal, (listener) =>
          decide(agent, pending as Pending, approved, listener),
        );
      } finally {
        // The restart may have happened, even if the reply then failed.
        yield* showState();
      }
    };

  return {
    live: liveModel,
    views: [
      {
        kind: "form",
        title: "On call",
        intro:
          "The services are checkout, payments and search. The agent sees each message alone.",
        stoppable: true,
        form: {
          fields: [
            {
              name: "message",
              label: "Message",
              value: "What is wrong with checkout?",
            },
          ],
          samples: samplesOf("message", {
            "A question": "What is wrong with checkout?",
            "One restart": "Restart checkout",
            "A rolling restart": "Restart search and checkout",
          }),
          submit: "Send",
        },
        async *load() {
          if (context.notes.restarts) yield* showState();
        },
        async *run({ message = "" }, signal) {
          if (!message.trim()) throw new Error("Type a message first.");
          const { agent } = await open();
          // `showState` meets the same error again, once the reply is up.
          await register().catch(() => undefined);
          yield* showReply(signal, (listener) => ask(agent, message, listener));
          yield* showState();
        },
        actions: { approve: answer(true), decline: answer(false) },
      },
    ],
  };
};
