import type { MastraCompositeStore } from "@mastra/core/storage";
import type { AnyWorkflow } from "@mastra/core/workflows";
import type { Playground, PlaygroundContext } from "workshop/playground";
import {
  answererFor,
  liveModel,
  servicesFor,
  wait,
} from "./playground/live.ts";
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

/** Slow enough to leave time for "Crash now". */
const DELAY_MS = 700;

/** How often each document was worked on in one run, across its crashes. */
interface Tally {
  runId: string;
  reads: Record<string, number>;
  calls: Record<string, number>;
}

/** Locks every unfinished run, so that recovery takes only the one on show. */
async function holdActiveRuns(
  workflow: AnyWorkflow,
  storage: MastraCompositeStore,
): Promise<void> {
  const store = await storage.getStore("workflows");
  const claim = { ownerId: "playground", leaseMs: 600_000, force: true };
  for (const { runId } of (await workflow.listActiveWorkflowRuns()).runs) {
    await store?.claimRunOwnership({ ...claim, runId });
  }
}

export default (context: PlaygroundContext): Playground => {
  const { notes, settings } = context;
  // `notes.tally` is that of the run which moved last.
  const tally = (): Tally | undefined => notes.tally as Tally | undefined;
  const earlier = (notes.earlierTallies ??= {}) as Record<string, Tally>;
  const tallyOf = (runId: string): Tally | undefined =>
    tally()?.runId === runId ? tally() : earlier[runId];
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
        return answererFor(context)(request);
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
          const last = tally();
          if (last) earlier[last.runId] = last;
          notes.tally = earlier[runId] ?? { runId, reads: {}, calls: {} };
        },
        async recover(runId) {
          const { workflow, storage } = await open();
          await holdActiveRuns(workflow, storage);
          // The page killed the lock's holder, so there is no need to wait.
          await breakLock(storage, runId);
          await recoverImports(workflow);
        },
        async *report({ id, status, result }) {
          const { records } = await open();
          const documents = await records.listDocuments(context.identity);
          const work = tallyOf(id);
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
