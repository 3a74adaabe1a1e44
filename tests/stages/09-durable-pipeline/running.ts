import { register } from "#workshop/register.ts";
import { type AnyWorkflow, createWorkflow } from "@mastra/core/workflows";
import { expect } from "vitest";
import { z } from "zod";
import { signIn } from "../../../src/owners/session.ts";
import {
  type AnyRun,
  expectStatus,
  failureOf,
} from "#workshop/testing/causes.ts";
import { expectRealError } from "#workshop/testing/owners.ts";
import { createErrorLog } from "#workshop/testing/thrown.ts";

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
  register({ workflows: { workflow } });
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

/** Returns the run's result, or throws the error that stopped it. */
export function resultOf<Result>(run: object | null, given: string): Result {
  expect(run, `the stored run (${given})`).not.toBeNull();
  expectStatus(run as AnyRun, "success", given);
  return (run as AnyRun).result as Result;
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

export function expectFailedRun(run: AnyRun, given: string) {
  expectStatus(run, "failed", given);
  expectRealError(failureOf(run).cause, given);
}
