import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import {
  type AnyWorkflow,
  createWorkflow,
  type Step,
} from "@mastra/core/workflows";
import { expect } from "vitest";
import { z } from "zod";
import type { Random } from "./random.ts";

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

export const someComplaint = (dice: Random) =>
  `The ${dice.word()} ate my ${dice.word()} again`;

/** A valid reply to the extract step. */
export const someAnalysis = (dice: Random) => ({
  isEnglish: true,
  mood: dice.pick(MOODS),
  category: dice.pick(CATEGORIES),
  intensity: dice.int(1, 5),
  keywords: [`${dice.word()}1`, `${dice.word()}2`],
});

/** A finished run, in the shape that tests compare. */
export interface RunReport {
  status: string;
  result?: unknown;
  failedAt?: string;
  message?: string;
}

interface RunResult {
  status: string;
  result?: unknown;
  error?: { message: string };
  steps: Record<string, { status: string }>;
}

export function report({ status, result, error, steps }: RunResult): RunReport {
  if (status === "success") return { status, result };
  const failedAt = Object.keys(steps).find(
    (id) => steps[id]?.status === "failed",
  );
  return { status, failedAt, message: error?.message };
}

/** Gives a workflow somewhere to store its runs, and keeps it from logging. */
export function register(workflow: AnyWorkflow) {
  const storage = new InMemoryStore();
  new Mastra({ workflows: { workflow }, storage, logger: false });
  return storage;
}

export async function start(
  workflow: AnyWorkflow,
  inputData: unknown,
  runId?: string,
) {
  const run = await workflow.createRun({ runId });
  return report(await run.start({ inputData }));
}

/** Runs one step alone, as the only step of a workflow. */
export function runStep(step: unknown, inputData: unknown) {
  const workflow = createWorkflow({
    id: "one-step",
    inputSchema: z.any(),
    outputSchema: z.any(),
  })
    .then(step as Step)
    .commit();
  register(workflow);
  return start(workflow, inputData);
}

export const succeeded = (result: unknown): RunReport => ({
  status: "success",
  result,
});

export const failedAt = (
  step: string,
  message: string | RegExp,
): RunReport => ({
  status: "failed",
  failedAt: step,
  message:
    typeof message === "string"
      ? expect.stringContaining(message)
      : expect.stringMatching(message),
});

/** What a promise rejects with. If it resolves, the test fails. */
export function rejection(
  promise: Promise<unknown>,
  call: string,
): Promise<Error> {
  return promise.then(
    (value) =>
      expect.unreachable(
        `${call} should reject, but gave ${JSON.stringify(value)}`,
      ),
    (error) => error,
  );
}
