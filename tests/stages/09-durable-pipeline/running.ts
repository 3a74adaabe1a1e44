import { Mastra } from "@mastra/core/mastra";
import { type AnyWorkflow, createWorkflow } from "@mastra/core/workflows";
import { expect } from "vitest";
import { z } from "zod";
import { signIn } from "../../../src/owners/session.ts";
import { expectRealError } from "../support/owners.ts";
import { createErrorLog } from "../support/thrown.ts";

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

/** Some runs are meant to fail, and Mastra would log each as an error. */
export function silenced(workflow: AnyWorkflow): AnyWorkflow {
  new Mastra({ workflows: { workflow }, logger: false });
  return workflow;
}

/** A workflow that is nothing but this step. */
export function alone(step: object): AnyWorkflow {
  const schemas = { inputSchema: z.any(), outputSchema: z.any() };
  const workflow = createWorkflow({ id: "alone", ...schemas });
  return silenced(workflow.then(step as never).commit());
}

/** Mastra takes a branch's condition that throws for one that is false. */
export function watchConditions(workflow: AnyWorkflow) {
  const log = createErrorLog();
  for (const entry of workflow.stepGraph) {
    if (entry.type !== "conditional") continue;
    entry.conditions = entry.conditions.map(log.watch);
  }
  return log;
}

interface Ended {
  status: string;
  result?: unknown;
  error?: { message: string };
  steps?: object;
}

/** Returns the run's result, or throws the error that stopped it. */
export function resultOf<Result>(run: Ended | null, given: string): Result {
  if (run?.error) {
    // The run's own error has no stack. That of the step which failed has one.
    const failed = Object.values(run.steps ?? {}).find((step) => step?.error);
    throw failed?.error instanceof Error
      ? failed.error
      : new Error(run.error.message);
  }
  expect(run?.status, `Mastra's status for ${given}`).toBe("success");
  return run?.result as Result;
}

/** Checks that a step has the id and the schemas that the starter gave it. */
export function expectDeclared(
  step: { id: string; inputSchema: unknown; outputSchema: unknown },
  id: string,
  inputSchema: z.ZodType,
  outputSchema: z.ZodType,
) {
  expect(step.id, "the step's id").toBe(id);
  const shapes = (...schemas: unknown[]) =>
    schemas.map((schema) => z.toJSONSchema(schema as z.ZodType));
  expect(
    shapes(step.inputSchema, step.outputSchema),
    `the input and output schemas of ${id}`,
  ).toEqual(shapes(inputSchema, outputSchema));
}

export function expectFailedRun(run: Ended, given: string) {
  expect(run.status, `Mastra's status for ${given}`).toBe("failed");
  expectRealError(run.error, given);
}
