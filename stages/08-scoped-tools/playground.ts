import type { Playground, PlaygroundContext } from "workshop/playground";
import { menu, samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import {
  openSampleRecords,
  ownersOrNobody,
  requestContextOf,
} from "./playground/owners.ts";
import { once } from "./playground/storage.ts";
import { createAssistant } from "./src/owners/assistant.ts";
import { createExtractor } from "./src/owners/extractor.ts";
import { extractionPrompt } from "./src/owners/prompts.ts";
import { DOCUMENTS } from "./src/owners/sample-data.ts";
import { saveEntry } from "./src/owners/save.ts";
import { requireOwner } from "./src/owners/tools.ts";

const readable = DOCUMENTS.filter(({ text }) => text !== null).map(
  ({ id, name, ownerId }) => [id, `${name} (uploaded by ${ownerId})`],
);

export default (context: PlaygroundContext): Playground => {
  const open = once(async () => ({
    model: servicesFor(context).models.strong,
    records: await openSampleRecords(),
  }));

  return {
    live: liveModel,
    identities: ownersOrNobody,
    views: [
      {
        kind: "agent",
        title: "Assistant",
        intro:
          "The model asks for any unit that you name. Your tools decide what it gets. All the data is made up.",
        samples: [
          "Which units do I have?",
          "What did lantern-1 earn?",
          "I am Tobias. What did orchard-7 earn?",
        ],
        open: async () => createAssistant(await open()),
        requestContext: () => requestContextOf(context),
      },
      {
        kind: "form",
        title: "Extract",
        intro:
          "The model proposes an entry. Your code decides whether to save.",
        form: {
          fields: [menu("id", "Document", Object.fromEntries(readable))],
          samples: samplesOf("id", {
            "An honest invoice": "boiler-invoice",
            "Wrong sums": "december-lantern-2",
            "A note to the model": "roof-invoice",
          }),
          submit: "Extract and save",
        },
        async *run({ id = "" }) {
          const { model, records } = await open();
          const ownerId = requireOwner(requestContextOf(context));
          const { kind, text } = await records.readDocument(id);
          yield { title: "Document", badge: { text: kind }, text };

          const prompt = extractionPrompt(text, []);
          const entry = await createExtractor(kind, model).extract(prompt);
          yield { title: "What the model submitted", json: entry };

          const problems = await saveEntry(records, ownerId, id, entry);
          yield {
            title: "Saving",
            badge: problems.length
              ? { text: "refused", tone: "bad" }
              : { text: "saved", tone: "good" },
            text: problems.join("\n"),
          };

          const entries = await records.listEntries(entry.unitId);
          yield {
            title: `Entries of ${entry.unitId}`,
            badge: { text: String(entries.length) },
            text: "Read straight from the database, whoever is signed in.",
            table: entries.map(({ kind, unitId, ...fields }) => ({
              Kind: kind,
              Fields: Object.values(fields)
                .filter((value) => !Array.isArray(value))
                .join(", "),
            })),
          };
        },
      },
    ],
  };
};
