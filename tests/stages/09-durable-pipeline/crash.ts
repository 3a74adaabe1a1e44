import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { afterAll, afterEach } from "vitest";
import { z } from "zod";
import { breakLock } from "../../../src/owners/import/locks.ts";
import { withStorage } from "#workshop/register.ts";
import { createImportWorkflow } from "../../../src/owners/import/workflow.ts";
import type { Records } from "../../../src/owners/records.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { mine } from "#workshop/testing/owners.ts";
import { openOffice, type Paper } from "./office.ts";
import { resultOf, start } from "./running.ts";

/** Creating a store's tables is slow, so a suite shares one and empties it. */
export function useStorage(): () => LibSQLStore {
  let storage: LibSQLStore | undefined;
  afterAll(() => storage?.close());
  afterEach(async () => {
    await (await storage?.getStore("workflows"))?.dangerouslyClearAll();
  });
  return () => (storage ??= new LibSQLStore({ id: "runs", url: ":memory:" }));
}

/**
 * Everything that one process has in memory: its own workflow and agents. Each
 * action, such as "extract bill", is logged, and then offered to `before`.
 */
export function bootProcess(
  storage: LibSQLStore,
  records: Records,
  papers: Paper[],
  before?: (action: string) => unknown,
) {
  const actions: string[] = [];
  async function act(action: string) {
    actions.push(action);
    await before?.(action);
  }
  const watched: Records = {
    ...records,
    readDocument: (id) =>
      act(`read ${id}`).then(() => records.readDocument(id)),
    markDocument: (id, ...rest) =>
      act(`mark ${id}`).then(() => records.markDocument(id, ...rest)),
    putNotice: (...args) =>
      records.putNotice(...args).then(() => act("notice")),
  };
  const office = openOffice(watched, papers, (id) => act(`extract ${id}`));
  const workflow = withStorage(storage, createImportWorkflow(office.services));
  const did = (verb: string) =>
    actions.filter((action) => action.startsWith(verb)).sort();
  return { workflow, actions, did };
}

/** Starts an import, and stops it at one action until `release` is called. */
export async function holdImport(
  storage: LibSQLStore,
  records: Records,
  papers: Paper[],
  at: string,
  ownerId = mine.ownerId,
) {
  const runId = crypto.randomUUID();
  const reached = Promise.withResolvers<void>();
  const released = Promise.withResolvers<void>();
  const { workflow } = bootProcess(storage, records, papers, (action) => {
    if (action !== at) return;
    reached.resolve();
    return released.promise;
  });
  const ended = start(workflow, ownerId, {}, runId);
  const early = await Promise.race([reached.promise, ended]);
  if (early) {
    resultOf(early, "the import");
    throw new Error(`The import ended without getting to "${at}".`);
  }
  // Whatever does not depend on that action finishes, and is stored.
  await giveWay(10);
  return { runId, ended, release: released.resolve };
}

/** A run that never gets past one action, and whose lock has lapsed. */
export async function crashImport(...args: Parameters<typeof holdImport>) {
  const { runId } = await holdImport(...args);
  await breakLock(args[0], runId);
  return runId;
}

/** A workflow of one step, for tests that are about runs and not documents. */
export function errand(storage: LibSQLStore, work: (runId: string) => unknown) {
  const schemas = { inputSchema: z.any(), outputSchema: z.any() };
  const step = createStep({
    id: "work",
    ...schemas,
    execute: async ({ runId }) => work(runId),
  });
  const workflow = createWorkflow({ id: "import-documents", ...schemas });
  return withStorage(storage, workflow.then(step).commit());
}

/** Starts errands that never end. Their locks hold until they are broken. */
export async function strandErrands(storage: LibSQLStore, runIds: string[]) {
  let reached: (runId: string) => void;
  const workflow = errand(
    storage,
    (runId) => new Promise(() => reached(runId)),
  );
  for (const runId of runIds) {
    await new Promise((resolve) => {
      reached = resolve;
      void start(workflow, mine.ownerId, {}, runId);
    });
  }
}

export async function crashErrands(storage: LibSQLStore, runIds: string[]) {
  await strandErrands(storage, runIds);
  for (const runId of runIds) await breakLock(storage, runId);
}
