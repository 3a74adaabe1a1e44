import type { Mastra } from "@mastra/core/mastra";
import type { MastraCompositeStore, SpanRecord } from "@mastra/core/storage";
import { signIn } from "../owners/session.ts";

/** Asks the assistant as one owner, and says which trace recorded it. */
export async function ask(
  app: Mastra,
  ownerId: string,
  question: string,
): Promise<{ text: string; traceId: string }> {
  const { text, traceId } = await app
    .getAgent("assistant")
    .generate(question, { requestContext: signIn(ownerId) });
  if (!traceId) throw new Error("Nothing was traced. Register observability.");
  return { text, traceId };
}

/** The app's storage, once the spans that wait in memory have been written to it. */
export async function flushedStorage(
  app: Mastra,
): Promise<MastraCompositeStore> {
  await app.observability.flush();
  const storage = app.getStorage();
  if (!storage) throw new Error("The app has no storage. Register one.");
  return storage;
}

/** Every span of one trace, in no promised order. Throws if there is no such trace. */
export async function loadSpans(
  app: Mastra,
  traceId: string,
): Promise<SpanRecord[]> {
  const storage = await flushedStorage(app);
  const store = await storage.getStore("observability");
  const trace = await store?.getTrace({ traceId });
  if (!trace) {
    throw new Error(
      `Trace ${traceId} is not in storage. Check the id, and that a MastraStorageExporter is registered.`,
    );
  }
  return trace.spans;
}
