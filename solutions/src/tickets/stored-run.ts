import { createWorkflowStateReader } from "@mastra/core/workflows";
import { createReview, type Review } from "./review.ts";
import {
  type Approval,
  approvalSchema,
  outcomeSchema,
  planSchema,
} from "./schemas.ts";
import type { TicketWorkflow } from "./workflow-types.ts";

export interface StoredRun {
  review: Review;
  /** Present while the run waits for a decision. */
  approval?: Approval;
}

/** Reads a waiting or finished run back from storage. */
export async function readStoredRun(
  workflow: TicketWorkflow,
  runId: string,
): Promise<StoredRun> {
  const state = await workflow.getWorkflowRunById(runId);
  // Given an empty id, libSQL returns some other run.
  if (state?.runId !== runId) {
    throw new Error(`There is no run "${runId}". Check its id.`);
  }
  if (state.status !== "suspended" && state.status !== "success") {
    const cause = state.error?.message ?? "It has not finished.";
    throw new Error(`Run "${runId}" is ${state.status}. ${cause}`);
  }

  const reader = createWorkflowStateReader(state);
  const plan = planSchema.parse(reader.getStepOutput("plan"));
  if (state.status === "success") {
    return { review: createReview(plan, outcomeSchema.parse(state.result)) };
  }
  return {
    review: createReview(plan, {
      status: "suspended",
      checkpoint: plan,
      trace: [],
    }),
    approval: approvalSchema.parse(reader.getSuspendedStep()?.suspendPayload),
  };
}
