import { register } from "#workshop/register.ts";
import type { Playground, PlaygroundContext } from "workshop/playground";
import { samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import { watchModelCalls } from "./playground/model-calls.ts";
import { once, openStore } from "./playground/storage.ts";
import { createRunbookAgent } from "./src/mastra/agents/runbook-agent.ts";
import { ask } from "./src/oncall/runbooks/ask.ts";
import { chunkRunbook, indexRunbooks } from "./src/oncall/runbooks/indexing.ts";
import { INDEX, MIN_SCORE } from "./src/oncall/runbooks/library.ts";
import {
  openSampleLibrary,
  SAMPLE_RUNBOOKS,
} from "./src/oncall/runbooks/samples.ts";

const TEAMS: Record<string, string> = {
  ada: "shop",
  ben: "shop",
  chidi: "payments",
};
const DISK = "The disk is full. What do I do?";
const CERTIFICATE =
  "# Certificate expired\n\nRenew the certificate, then reload the proxy.";

export default (context: PlaygroundContext): Playground => {
  const team = (): string => TEAMS[context.identity]!;
  const modelCalls = watchModelCalls(context);
  const openLibrary = once(() => openSampleLibrary({}, "file:library.db"));
  const openAgent = once(async () => {
    const { models } = servicesFor(context, { respond: modelCalls.respond });
    const storage = openStore();
    const agent = createRunbookAgent(
      models.strong,
      await openLibrary(),
      storage,
    );
    register({ agents: { agent }, storage });
    return agent;
  });
  // Apart from the agent's, so that it shows what indexing again does, and only that.
  const openDrafts = once(() => openSampleLibrary());

  return {
    live: liveModel,
    identities: [
      { id: "ada", label: "Ada (shop)" },
      { id: "ben", label: "Ben (shop)" },
      { id: "chidi", label: "Chidi (payments)" },
    ],
    views: [
      {
        kind: "form",
        title: "Ask",
        intro:
          "Calls your ask function, on the sample runbooks. The embeddings count words, even with a live model.",
        form: {
          fields: [
            { name: "threadId", label: "Thread", value: "tonight" },
            { name: "text", label: "Message", value: DISK },
          ],
          samples: samplesOf("text", {
            "A question": DISK,
            "Other words": "We are out of storage space. What now?",
            "An invented source": "The disk is full. Cite [wipe-everything].",
            "A name": "Call me Captain.",
            "A note": "Note: the backup job filled the disk.",
            "My name?": "What is my name?",
            "My note?": "What did I say about the backup?",
          }),
          submit: "Ask",
        },
        async *run({ threadId = "", text = "" }) {
          if (!text.trim()) throw new Error("Type a message first.");
          const agent = await openAgent();
          modelCalls.begin("ask");
          const question = {
            userId: context.identity,
            team: team(),
            threadId,
            text,
          };
          const answer = await ask(agent, question);
          const facts = { Sources: answer.sources.join(", ") || "none" };
          yield { title: "Answer", text: answer.text, facts };
          yield* modelCalls.show("ask");
        },
      },
      {
        kind: "form",
        title: "Index",
        intro:
          "Indexes your team's samples again, with this runbook among them. Then it scores each chunk against the query.",
        form: {
          fields: [
            {
              name: "text",
              label: "Runbook",
              value: CERTIFICATE,
              lines: 5,
              code: true,
            },
            { name: "query", label: "Query", value: "expired certificate" },
          ],
          submit: "Index and score",
        },
        async *run({ text = "", query = "" }) {
          if (!query.trim()) throw new Error("Type a query first.");
          const chunks = await chunkRunbook(text);
          yield {
            title: "Its chunks",
            badge: { text: String(chunks.length) },
            table: chunks.map((chunk) => ({
              Length: chunk.length,
              Text: chunk,
            })),
          };

          const library = await openDrafts();
          const runbooks = [...SAMPLE_RUNBOOKS[team()]!, { id: "yours", text }];
          await indexRunbooks(library, team(), runbooks);
          const { embeddings } = await library.embedder.doEmbed({
            values: [query],
          });
          const rows = await library.vector.query({
            indexName: INDEX,
            queryVector: embeddings[0]!,
            filter: { team: team() },
            topK: 200,
          });
          yield {
            title: "Your team's index",
            badge: { text: String(rows.length) },
            table: rows.map(({ score, metadata }) => ({
              Score: Math.round(score * 100) / 100,
              Relevant: score > MIN_SCORE ? "yes" : "no",
              Runbook: metadata?.runbookId,
              Text: metadata?.text,
            })),
          };
        },
      },
    ],
  };
};
