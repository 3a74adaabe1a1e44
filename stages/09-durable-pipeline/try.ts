import "#workshop/environment.ts";
import { LibSQLStore } from "@mastra/libsql";
import { withStorage } from "#workshop/register.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import { createOpenAIStandIn } from "#workshop/stand-ins/openai/index.ts";
import { createExtractors } from "../../src/owners/extractors.ts";
import { createImportWorkflow } from "../../src/owners/import/workflow.ts";
import { openRecords } from "../../src/owners/records.ts";
import { DOCUMENTS } from "../../src/owners/sample-data.ts";
import { signIn } from "../../src/owners/session.ts";

const ownerId = "priya";

const openai = createOpenAIStandIn({ respond: offlineModel });
const records = await openRecords(":memory:");
const workflow = withStorage(
  new LibSQLStore({ id: "try", url: ":memory:" }),
  createImportWorkflow({
    records,
    extractors: createExtractors(openai.model()),
  }),
);

for (const title of ["First import", "Second import"]) {
  const run = await workflow.createRun();
  const requestContext = signIn(ownerId);
  const outcome = await run.start({ inputData: {}, requestContext });
  if (outcome.status === "failed") throw outcome.error;

  console.log(`\n${title}`);
  const requests = openai.requests.splice(0);
  for (const { id, status, reason } of await records.listDocuments(ownerId)) {
    const text = DOCUMENTS.find((document) => document.id === id)?.text;
    const calls = requests.filter((call) => text && call.text.includes(text));
    console.log(`  ${id}: ${status}, model calls: ${calls.length}`);
    if (reason) console.log(`    ${reason}`);
  }
}
