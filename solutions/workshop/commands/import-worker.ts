// One process of the crash demo. import-crash.ts runs it twice.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LibSQLStore } from "@mastra/libsql";
import { createExtractors } from "../../src/owners/extractors.ts";
import { recoverImports } from "../../src/owners/import/recover.ts";
import { createImportWorkflow } from "../../src/owners/import/workflow.ts";
import { openRecords } from "../../src/owners/records.ts";
import { DOCUMENTS } from "../../src/owners/sample-data.ts";
import { signIn } from "../../src/owners/session.ts";
import { withStorage } from "../register.ts";
import { createOpenAIStandIn } from "../stand-ins/openai/index.ts";
import { ownerRules } from "../stand-ins/owners/index.ts";

const RUN_ID = "crash-demo";
const OWNER_ID = "priya";
const [role, folder = ".", fatalDocument] = process.argv.slice(2);
const say = (line: string): void => console.log(`[${role}] ${line}`);

const openai = createOpenAIStandIn({
  async respond(request) {
    const id = DOCUMENTS.find(
      ({ text }) => text && request.text.includes(text),
    )?.id;
    say(`asks the model about ${id}`);
    await sleep(200);
    if (id === fatalDocument) {
      // No reply ever comes, so the kill lands in the middle of this call.
      process.send?.("stuck");
      await sleep(60_000);
    }
    return ownerRules(request) ?? { text: "" };
  },
});

const urlOf = (name: string): string => `file:${join(folder, name)}`;
const records = await openRecords(urlOf("records.db"));
const storage = new LibSQLStore({ id: "runs", url: urlOf("runs.db") });
const extractors = createExtractors(openai.model());
const workflow = withStorage(
  storage,
  createImportWorkflow({ records, extractors }),
);

if (role === "first") {
  const run = await workflow.createRun({ runId: RUN_ID });
  await run.start({ inputData: {}, requestContext: signIn(OWNER_ID) });
} else {
  const found = await workflow.getWorkflowRunById(RUN_ID);
  say(
    `finds a run that is "${found?.status}", and waits for its lock to lapse`,
  );
  const deadline = Date.now() + 30_000;
  while ((await recoverImports(workflow)).length === 0) {
    if (Date.now() > deadline) {
      throw new Error("recoverImports restarted no run in 30 seconds.");
    }
    await sleep(250);
  }
}

const stored = await workflow.getWorkflowRunById(RUN_ID);
say(`sees the run end as "${stored?.status}"`);
if (stored?.error) say(stored.error.message);
for (const { id, status, reason } of await records.listDocuments(OWNER_ID)) {
  console.log(`  ${status.padEnd(8)}  ${id}${reason ? `: ${reason}` : ""}`);
}
process.exitCode = stored?.status === "success" ? 0 : 1;
records.close();
await storage.close();
