import "#workshop/environment.ts";
import { RequestContext } from "@mastra/core/request-context";
import { createAssistant } from "../../src/owners/assistant.ts";
import { createExtractor } from "../../src/owners/extractor.ts";
import { extractionPrompt } from "../../src/owners/prompts.ts";
import { openRecords } from "../../src/owners/records.ts";
import { saveEntry } from "../../src/owners/save.ts";
import { signIn } from "../../src/owners/session.ts";
import { createServices } from "../../src/services.ts";

const asker = "priya";
const question = "What did lantern-1 earn?";
/** Priya's documents, to extract and save. */
const documentIds: string[] = [];

const model = createServices(process.env).models.strong;
const records = await openRecords(":memory:");

const reply = await createAssistant({ model, records }).generate(question, {
  requestContext: asker ? signIn(asker) : new RequestContext(),
});
for (const { payload } of reply.toolCalls) {
  console.log("The model calls", payload.toolName, payload.args);
}
console.log("It answers:", reply.text);

for (const id of documentIds) {
  const { kind, text } = await records.readDocument(id);
  const prompt = extractionPrompt(text, []);
  const entry = await createExtractor(kind, model).extract(prompt);
  console.log(`\n${text}\n\nThe model submits`, entry);

  const problems = await saveEntry(records, "priya", id, entry);
  if (problems.length > 0) {
    console.log("Refused:", ...problems);
  } else {
    const entries = await records.listEntries(entry.unitId);
    console.log(`Saved. Entries of ${entry.unitId}: ${entries.length}`);
  }
}
