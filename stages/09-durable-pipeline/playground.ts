import type { Playground, PlaygroundContext } from "workshop/playground";
import { liveModel, servicesFor, wait } from "./playground/live.ts";
import {
  openSampleRecords,
  owners,
  requestContextOf,
} from "./playground/owners.ts";
import { once, openStore, stored } from "./playground/storage.ts";
import { createExtractors } from "./src/owners/extractors.ts";
import { breakLock } from "./src/owners/import/locks.ts";
import { recoverImports } from "./src/owners/import/recover.ts";
import { createImportWorkflow } from "./src/owners/import/workflow.ts";
import { DOCUMENTS } from "./src/owners/sample-data.ts";
import { offlineModel } from "./src/stand-ins/offline-model.ts";

/** Slow enough to leave time for "Crash now". */
const DELAY_MS = 700;

/** How often each document was worked on in one run, across its crashes. */
interface Tally {
  runId: string;
  reads: Record<string, number>;
  calls: Record<string, number>;
}

export default (context: PlaygroundContext): Playground => {
  const { notes, settings } = context;
  const tally = (): Tally | undefined => notes.tally as Tally | undefined;
  function count(work: "reads" | "calls", documentId = ""): void {
    const counts = tally()?.[work] ?? {};
    counts[documentId] = (counts[documentId] ?? 0) + 1;
  }

  const open = once(async () => {
    const { models } = servicesFor(context, {
      delayMs: DELAY_MS,
      respond(request) {
        const asked = DOCUMENTS.find(
          ({ text }) => text && request.text.includes(text),
        );
        count("calls", asked?.id);
        return offlineModel(request);
      },
    });
    const records = await openSampleRecords();
    const storage = openStore();
    const workflow = createImportWorkflow({
      extractors: createExtractors(models.strong),
      records: {
        ...records,
        async readDocument(documentId) {
          count("reads", documentId);
          await wait(DELAY_MS);
          return records.readDocument(documentId);
        },
      },
    });
    return { ...stored(workflow, storage), records, storage };
  });

  return {
    live: liveModel,
    identities: owners,
    views: [
      {
        kind: "workflow",
        title: "Import",
        intro:
          "Slowed down, so that you can crash it. All the data is made up.",
        form: { fields: [], submit: "Import documents" },
        open,
        input: () => ({}),
        requestContext: () => requestContextOf(context),
        beforeMove(runId) {
          if (tally()?.runId === runId) return;
          notes.tally = { runId, reads: {}, calls: {} };
        },
        async recover(runId) {
          const { workflow, storage } = await open();
          // The page killed the lock's holder, so there is no need to wait.
          await breakLock(storage, runId);
          await recoverImports(workflow);
        },
        async *report({ id, status, result }) {
          const { records } = await open();
          const documents = await records.listDocuments(context.identity);
          const work = tally()?.runId === id ? tally() : undefined;
          yield {
            title: "Documents",
            table: documents.map((document) => ({
              Document: document.name,
              Status: document.status,
              ...(work && { Reads: work.reads[document.id] ?? 0 }),
              ...(work &&
                !settings.LIVE_MODEL && {
                  "Model calls": work.calls[document.id] ?? 0,
                }),
            })),
          };
          if (status === "success") yield { title: "Report", json: result };
          const notices = await records.listNotices(context.identity);
          if (notices.length)
            yield { title: "Notices", text: notices.join("\n") };
        },
      },
    ],
  };
};
