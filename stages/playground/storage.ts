import type { AnyWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { withStorage } from "#workshop/register.ts";

/** The page keeps every SQLite file, so this one outlives a reload. */
export function openStore(): LibSQLStore {
  return new LibSQLStore({ id: "playground", url: "file:playground.db" });
}

/** Without a Mastra that has storage, a workflow saves nothing. */
export function stored(
  workflow: AnyWorkflow,
  storage = openStore(),
): { workflow: AnyWorkflow } {
  return { workflow: withStorage(storage, workflow) };
}

/** Makes the value on first use. After a failure, the next use tries again. */
export function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Value | undefined;
  return async () => (made ??= await make());
}
