import { LibSQLStore } from "@mastra/libsql";
import { afterAll } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { openRecords, type Records } from "../../../src/owners/records.ts";
import { createApp } from "../../../src/quality/app.ts";
import type { AppOptions } from "../../../src/quality/options.ts";
import {
  createOpenAIStandIn,
  type Responder,
} from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";

const { int, word } = random("office");

/** Twenty owners, with one unit each. */
export const UNITS = Array.from({ length: 20 }, (_, index) => ({
  id: `${word()}-${index}`,
  ownerId: `${word()}.${index}`,
  address: `${int(1, 99)} Test Street`,
}));

export const QUESTION = `What is the rent for ${word()}?`;
export const REPLY = "The rent is 900.";

// Opening a store creates dozens of tables, so the tests share this one.
let storage: LibSQLStore | undefined;
let records: Records | undefined;
const apps: ReturnType<typeof createApp>[] = [];

afterAll(async () => {
  for (const app of apps) await app.observability.shutdown();
  records?.close();
  await storage?.close();
});

/** Your app on real SQLite, with two backends and a judge, all scripted. */
export async function openOffice(
  respond: Responder = () => ({ text: REPLY }),
  options: Partial<AppOptions> = {},
) {
  storage ??= new LibSQLStore({ id: "quality", url: ":memory:" });
  records ??= await openRecords(":memory:", { units: UNITS });
  const models = createOpenAIStandIn({ respond });
  const judge = createOpenAIStandIn({
    respond: () => ({ json: { reason: "Half of it.", verdict: "partly" } }),
  });
  const backends = {
    large: models.model(DEFAULT_MODELS.strong),
    small: models.model(DEFAULT_MODELS.cheap),
  };
  const app = createApp({
    storage,
    records,
    backends,
    backend: "large",
    judge: judge.model(),
    sampleRate: 0,
    ...options,
  });
  apps.push(app);
  // Read at once: a moment later, Mastra adds the attached scorers by itself.
  const scorerKeys = Object.keys(app.listScorers() ?? {});
  return { app, scorerKeys, backends, models, judge, storage };
}

/** The scores in storage for one trace, as sorted text such as "language 1". */
export async function savedScores(store: LibSQLStore, traceId: string) {
  const scores = await store.getStore("scores");
  const saved: string[] = [];
  for (const scorerId of ["conciseness", "language", "relevance"]) {
    const page = await scores?.listScoresByScorerId({
      scorerId,
      pagination: { page: 0, perPage: false },
    });
    for (const row of page?.scores ?? []) {
      if (row.traceId === traceId) saved.push(`${scorerId} ${row.score}`);
    }
  }
  return saved;
}
