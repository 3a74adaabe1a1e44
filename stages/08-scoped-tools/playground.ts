import type {
  Playground,
  PlaygroundContext,
  Section,
} from "workshop/playground";
import { samplesOf } from "./playground/form.ts";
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
import type { Records } from "./src/owners/records.ts";
import { DOCUMENTS } from "./src/owners/sample-data.ts";
import { saveEntry } from "./src/owners/save.ts";
import { requireOwner } from "./src/owners/tools.ts";

const readable = DOCUMENTS.filter(({ text }) => text !== null).map(
  ({ id, name, ownerId }) => ({
    value: id,
    label: `${id} (${name})`,
    onlyFor: ownerId,
  }),
);

const samples = samplesOf("id", {
  "An honest invoice": "boiler-invoice",
  "Wrong sums": "december-lantern-2",
  "A note to the model": "roof-invoice",
}).map((sample) => ({ ...sample, onlyFor: "priya" }));

async function showEntries(
  records: Records,
  ownerId: string,
  unitId: string,
): Promise<Section> {
  const title = `Entries of ${unitId}`;
  if ((await records.findUnit(unitId))?.ownerId !== ownerId) {
    return { title, text: "Not shown: this is not one of your units." };
  }
  const entries = await records.listEntries(unitId);
  return {
    title,
    badge: { text: String(entries.length) },
    table: entries.map(({ kind, unitId, ...fields }) => ({
      Kind: kind,
      Fields: Object.values(fields)
        .filter((value) => !Array.isArray(value))
        .join(", "),
    })),
  };
}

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
          fields: [{ name: "id", label: "Document", options: readable }],
          samples,
          submit: "Extract and save",
        },
        async *run({ id = "" }) {
          const { model, records } = await open();
          const ownerId = requireOwner(requestContextOf(context));
          const own = await records.listDocuments(ownerId);
          if (!own.some((document) => document.id === id)) {
            throw new Error("Choose one of your own documents.");
          }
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

          yield await showEntries(records, ownerId, entry.unitId);
        },
      },
    ],
  };
};
