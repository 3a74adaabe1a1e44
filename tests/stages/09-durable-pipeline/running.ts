import { Mastra } from "@mastra/core/mastra";
import { type AnyWorkflow, createWorkflow } from "@mastra/core/workflows";
import { expect } from "vitest";
import { z } from "zod";
import { signIn } from "../../../src/owners/session.ts";
import { expectRealError } from "../support/owners.ts";

/** Runs a workflow for this owner, or with nobody signed in. */
export async function start(
  workflow: AnyWorkflow,
  ownerId: string | undefined,
  inputData: unknown = {},
  runId?: string,
) {
  const run = await workflow.createRun({ runId });
  const requestContext = ownerId ? signIn(ownerId) : undefined;
  return run.start({ inputData, requestContext });
}

/** A workflow that is nothing but this step. */
export function alone(step: object): AnyWorkflow {
  const schemas = { inputSchema: z.any(), outputSchema: z.any() };
  const workflow = createWorkflow({ id: "alone", ...schemas })
    .then(step as never)
    .commit();
  // Some runs are meant to fail, and Mastra would log each as an error.
  new Mastra({ workflows: { workflow }, logger: false });
  return workflow;
}

interface Ended {
  status: string;
  result?: unknown;
  error?: { message: string };
}

/** Checks that the run reached its end, and returns its result. */
export function resultOf<Result>(run: Ended | null, given: string): Result {
  const cause = run?.error ? ` (${run.error.message})` : "";
  expect(run?.status, `Mastra's status for ${given}${cause}`).toBe("success");
  return run?.result as Result;
}

export function expectFailedRun(run: Ended, given: string) {
  expect(run.status, `Mastra's status for ${given}`).toBe("failed");
  expectRealError(run.error, given);
}
