import { expect } from "vitest";
import { show } from "./tickets.ts";

/** What Mastra returns for a run of any workflow, as far as the tests read it. */
export interface AnyRun {
  status: string;
  result?: unknown;
  error?: { message: string };
  steps: Record<
    string,
    {
      status: string;
      output?: unknown;
      suspendPayload?: unknown;
      error?: unknown;
    }
  >;
}

/** Fails the test with an error's own words first, and keeps its line. */
export function failWith(cause: unknown, note: string): never {
  const words = String(cause).replace(/^Error: /, "");
  const start = words.length > 600 ? `${words.slice(0, 600)}…` : words;
  throw new Error(`${start}\n${note}`, { cause });
}

/** The step at which a run failed, and its error. `run.error` has no stack. */
export function failureOf({ steps, error }: AnyRun) {
  const step = Object.keys(steps).find((id) => steps[id]?.status === "failed");
  const thrown = step && steps[step]?.error;
  const cause = thrown instanceof Error ? thrown : new Error(error?.message);
  return { step, cause };
}

/** Checks Mastra's status. A run that failed instead shows its own error. */
export function expectStatus(run: AnyRun, status: string, given: string) {
  if (run.status === "failed" && status !== "failed") {
    const { step, cause } = failureOf(run);
    const where = step ? ` at the step "${step}"` : "";
    failWith(cause, `That failed the run${where} (${given}).`);
  }
  expect(run.status, `Mastra's status (${given})`).toBe(status);
}

/** Checks that an error is the one that was due, and not some other. */
export function expectWords(
  error: unknown,
  words: string | RegExp,
  given: string,
) {
  const message = error instanceof Error ? error.message : String(error);
  const isText = typeof words === "string";
  if (isText ? message.includes(words) : words.test(message)) return;
  const wanted = isText ? `contain ${show(words)}` : `match ${words}`;
  failWith(error, `An error was due (${given}), but it should ${wanted}.`);
}
