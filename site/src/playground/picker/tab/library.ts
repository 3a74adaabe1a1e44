// The state of "In this tab". It outlives the picker, so a download goes on while that is closed.
import { signal } from "@preact/signals";
import type { ModelCard, ModelSource } from "#engine/models";
import { messageOf } from "../../../lib/words.ts";
import { type Download, download } from "./download.ts";
import { idOf, type Offer } from "./offers.ts";
import { engineFor, holdEngine, stopEngine } from "./running.ts";
import { keepModel, keptModels, type Model, removeModel } from "./shelf.ts";

export interface Work {
  id: string;
  /** Bytes so far. Absent once the model is starting. */
  received?: number;
}

export interface Ready extends Model {
  runsOn: string;
  source: ModelSource;
}

export const kept = signal<Model[]>([]);
export const work = signal<Work>();
export const ready = signal<Ready>();
export const problem = signal("");

const removed = new Set<string>();
let unfinished: Download | undefined;
let cancelling = new AbortController();

export async function refresh(): Promise<void> {
  kept.value = await keptModels();
}

function sourceFor({ card, file }: Model): ModelSource {
  const address = "https://this-tab.invalid/v1";
  return {
    name: "in this tab",
    address,
    models: [card.name],
    // One core can take minutes over a long prompt.
    timeoutSeconds: 900,
    async fetch(url, { body, signal }) {
      if (url !== `${address}/chat/completions`) throw new Error("This model can only chat.");
      if (removed.has(idOf(card))) {
        throw new Error(`You removed ${card.name}. Choose another model under Live settings.`);
      }
      return (await engineFor(file)).answer(String(body), signal ?? undefined);
    },
  };
}

async function fileOf({ card, file }: Offer, signal: AbortSignal): Promise<Blob> {
  if (file instanceof Blob) return file;
  const { bytes } = card;
  if (unfinished?.url !== file || unfinished.bytes !== bytes) {
    unfinished = { url: file, bytes, pieces: [] };
  }
  const onProgress = (received: number): void => void (work.value = { id: idOf(card), received });
  onProgress(0);
  return download(unfinished, { signal, onProgress });
}

export const findKept = (card: ModelCard): Model | undefined =>
  kept.value.find((model) => idOf(model.card) === idOf(card));

/** Gives the kept copy if it can, since that one is on disk and not in memory. */
async function keep(model: Model): Promise<Model> {
  if (findKept(model.card)) return model;
  await keepModel(model).catch(() => {
    problem.value =
      "This browser would not keep the model, so it lasts until you leave this page. Its storage may be full.";
  });
  await refresh();
  return findKept(model.card) ?? model;
}

/** Fetches a model if need be, keeps it, and starts it. */
export async function choose(offer: Offer): Promise<void> {
  if (work.value) return;
  const { card } = offer;
  const id = idOf(card);
  const { signal } = (cancelling = new AbortController());
  [work.value, ready.value, problem.value] = [{ id }, undefined, ""];
  const release = holdEngine();
  try {
    const file = await fileOf(offer, signal);
    work.value = { id };
    // Kept first, so that a start that fails does not cost the download.
    const model = await keep({ card, file });
    signal.throwIfAborted();
    signal.addEventListener("abort", () => stopEngine(model.file));
    const { runsOn } = await engineFor(model.file);
    removed.delete(id);
    ready.value = { ...model, runsOn, source: sourceFor(model) };
  } catch (error) {
    if (!signal.aborted) problem.value = messageOf(error);
  } finally {
    work.value = undefined;
    release();
  }
}

export function cancel(): void {
  cancelling.abort();
  unfinished = undefined;
}

export async function remove(card: ModelCard): Promise<void> {
  removed.add(idOf(card));
  if (ready.value && idOf(ready.value.card) === idOf(card)) {
    stopEngine(ready.value.file);
    ready.value = undefined;
  }
  problem.value = "";
  await removeModel(card).catch((error: unknown) => (problem.value = messageOf(error)));
  await refresh();
}
