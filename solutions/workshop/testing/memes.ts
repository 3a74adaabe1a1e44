import { InMemoryStore } from "@mastra/core/storage";
import {
  type AnyWorkflow,
  createWorkflow,
  type Step,
} from "@mastra/core/workflows";
import { expect } from "vitest";
import { z } from "zod";
import { withStorage } from "../register.ts";
import {
  type AnyRun,
  expectStatus,
  expectWords,
  failureOf,
  failWith,
} from "./causes.ts";
import type { Random } from "./random.ts";
import { show, showBriefly } from "./tickets.ts";
import { expectEqual, longText, UNTIDY } from "./untidy.ts";

export const MOODS = [
  "frustrated",
  "annoyed",
  "exhausted",
  "anxious",
  "resigned",
];
export const CATEGORIES = [
  "technology",
  "meetings",
  "process",
  "people",
  "travel",
  "other",
];

/** As long as a complaint may be. */
export const someComplaint = (dice: Random) =>
  longText(2_000, `The ${dice.word()} ate my ${dice.word()} again. ${UNTIDY}`);

/** A valid reply to the extract step. */
export const someAnalysis = (dice: Random) => ({
  isEnglish: true,
  mood: dice.pick(MOODS),
  category: dice.pick(CATEGORIES),
  intensity: dice.int(1, 5),
  keywords: ["Wi-Fi", "wi-fi", "Big Café", "a", "Z"].map(
    (start) => `${start} ${dice.word()}`,
  ),
});

/** Gives a workflow somewhere to store its runs, and keeps it from logging. */
export function register(workflow: AnyWorkflow, storage = new InMemoryStore()) {
  withStorage(storage, workflow);
  return storage;
}

export async function start(
  workflow: AnyWorkflow,
  inputData: unknown,
  runId?: string,
): Promise<AnyRun> {
  const run = await workflow.createRun({ runId });
  return run.start({ inputData });
}

/** Makes a step the only one of a workflow. Each call of the result is a run. */
export function runnerOf(step: unknown) {
  const workflow = createWorkflow({
    id: "one-step",
    inputSchema: z.any(),
    outputSchema: z.any(),
  })
    .then(step as Step)
    .commit();
  register(workflow);
  return (inputData: unknown) => start(workflow, inputData);
}

export function expectResult(run: AnyRun, result: unknown, given: string) {
  expectStatus(run, "success", given);
  expectEqual(run.result, result, `the result (${given})`);
}

/** Checks that a run failed at this step, with these words in its error. */
export function expectFailure(
  run: AnyRun,
  step: string,
  words: string | RegExp,
  given: string,
) {
  if (run.status !== "failed") {
    const result = showBriefly(run.result);
    expect.fail(
      `The step "${step}" should fail (${given}), but the run gave ${result}`,
    );
  }
  const { step: actual, cause } = failureOf(run);
  if (actual !== step) {
    failWith(
      cause,
      `That came from "${actual}", but "${step}" is the step that should fail (${given}).`,
    );
  }
  expectWords(cause, words, given);
}

/** Checks that a prompt has each part whole, as plain text or inside JSON. */
export function expectTold(
  prompt: string | undefined,
  parts: string[],
  name: string,
) {
  for (const part of parts) {
    const forms = [part, JSON.stringify(part).slice(1, -1)];
    if (!forms.some((form) => prompt?.includes(form))) {
      const whole = part.length > 70 ? "all of " : "";
      expect.fail(
        `${name} should contain ${whole}${show(part)}, but is ${show(prompt)}`,
      );
    }
  }
}

/** What a promise rejects with. If it resolves, the test fails. */
export function rejection(
  promise: Promise<unknown>,
  call: string,
): Promise<Error> {
  return promise.then(
    (value) =>
      expect.fail(`${call} should reject, but gave ${showBriefly(value)}`),
    (error) => error,
  );
}
