import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { messageOf } from "../../../lib/words.ts";
import { useInSight } from "../../parts/in-sight.ts";
import { AddressField } from "../AddressField.tsx";
import type { Way, WayProps } from "../way.ts";
import { kept, problem, ready, refresh } from "./library.ts";
import { ModelRow } from "./ModelRow.tsx";
import {
  defaultModel,
  idOf,
  instructorsModel,
  modelAt,
  modelInFile,
  type Offer,
} from "./offers.ts";
import { holdEngine } from "./running.ts";

const served = signal<Offer>();
/** The files and addresses that the learner has named. */
const named = signal<Offer[]>([]);
const reading = signal(0);

async function add(found: Promise<Offer>): Promise<void> {
  problem.value = "";
  reading.value++;
  await found.then(
    (offer) => (named.value = [...named.value, offer]),
    (error: unknown) => (problem.value = messageOf(error)),
  );
  reading.value--;
}

/** Each model once, from the nearest place that has it. */
function offers(): Offer[] {
  const here = kept.value.map((model) => ({ ...model, place: "kept in this browser" }));
  const usual = served.value ? [served.value, defaultModel] : [defaultModel];
  const nearestFirst = [...here, ...named.value.toReversed(), ...usual];
  // In an order of their own, so that a row stays where it is once it has been downloaded.
  const ids = new Set([...usual, ...named.value, ...here].map(({ card }) => idOf(card)));
  return [...ids].map((id) => nearestFirst.find(({ card }) => idOf(card) === id)!);
}

/** The build of llama.cpp that we serve addresses its memory in 64 bits. */
function canRun(): boolean {
  const memorySection = [5, 3, 1, 4, 0];
  return WebAssembly.validate(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...memorySection));
}

function openFile({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
  const [file] = currentTarget.files ?? [];
  if (file) void add(modelInFile(file));
  currentTarget.value = "";
}

function SetUp({ offer }: WayProps): JSX.Element {
  useLayoutEffect(holdEngine, []);
  useEffect(() => {
    void refresh();
    void instructorsModel().then((found) => (served.value = found));
  }, []);
  useEffect(() => offer(ready.value?.source), [ready.value]);
  const trouble = useInSight(problem.value);
  if (!canRun()) {
    return (
      <p class="notice warn">
        This browser cannot run a model, since it lacks 64-bit WebAssembly. Use a recent Chrome,
        Edge or Firefox, or choose another way.
      </p>
    );
  }
  return (
    <>
      {!isSecureContext && (
        <p class="muted">
          On plain HTTP a browser gives a model one core and no GPU, so it is slow.
        </p>
      )}
      {offers().map((one) => (
        <ModelRow key={idOf(one.card)} offer={one} />
      ))}
      <details>
        <summary>Another model</summary>
        <label class="pg-field">
          <span>A GGUF file on this device</span>
          <input type="file" accept=".gguf" onChange={openFile} />
        </label>
        <AddressField
          label="Or its address on a hub"
          placeholder="https://huggingface.co/…/model.gguf"
          button="Look up"
          onSubmit={(address) => void add(modelAt(address))}
        />
      </details>
      {reading.value > 0 && <p class="muted">Reading its size and licence…</p>}
      {problem.value && (
        <div ref={trouble} class="notice bad" role="alert">
          {problem.value}
        </div>
      )}
    </>
  );
}

function InUse(): null {
  useLayoutEffect(holdEngine, []);
  return null;
}

export const inThisTab: Way = {
  title: "In this tab",
  summary: "Downloads a small model once, and runs it here with no network.",
  SetUp,
  InUse,
  notReady: "No model is ready in this tab yet. Download or use one first.",
  triesModel: true,
};
