// IndexedDB, because a classroom's plain HTTP has neither the Cache API nor wllama's own storage.
import { type IDBPDatabase, openDB } from "idb";
import * as z from "zod/mini";
import release from "@build/release.json";
import { type ModelCard, modelCardSchema } from "#engine/models";
import { idOf } from "./offers.ts";

const file = z.instanceof(Blob);
const modelSchema = z.object({ formatVersion: z.literal(1), card: modelCardSchema, file });
const engineSchema = z.object({ formatVersion: z.literal(1), url: z.string(), file });

export interface Model {
  card: ModelCard;
  file: Blob;
}

let opening: Promise<IDBPDatabase> | undefined;
const database = async (): Promise<IDBPDatabase> =>
  (opening ??= openDB(`workshop:${release.courseId}:models`, 1, {
    upgrade: (created) => ["models", "engine"].forEach((name) => created.createObjectStore(name)),
  }));

/** With storage blocked, nothing is kept. */
const readAll = (store: string): Promise<unknown[]> =>
  database()
    .then((opened) => opened.getAll(store))
    .catch(() => []);

export async function keptModels(): Promise<Model[]> {
  return (await readAll("models")).flatMap((found) => modelSchema.safeParse(found).data ?? []);
}

/** The address changes with each release of the engine, which fits only the code beside it. */
export async function keptEngine(url: string): Promise<Blob | undefined> {
  const engine = engineSchema.safeParse((await readAll("engine"))[0]).data;
  return engine?.url === url ? engine.file : undefined;
}

export async function keepModel({ card, file }: Model): Promise<void> {
  // A browser that is short of space clears a whole site, with the learner's work, unless asked not to.
  navigator.storage?.persist?.().catch(() => undefined);
  await (await database()).put("models", { formatVersion: 1, card, file }, idOf(card));
}

export async function keepEngine(url: string, file: Blob): Promise<void> {
  await (await database()).put("engine", { formatVersion: 1, url, file }, "wasm");
}

/** The engine goes with the last model. */
export async function removeModel(card: ModelCard): Promise<void> {
  const opened = await database();
  await opened.delete("models", idOf(card));
  if ((await opened.count("models")) === 0) await opened.clear("engine");
}
