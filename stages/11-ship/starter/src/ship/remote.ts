import { z } from "zod";

export interface RemoteRun {
  /** Where the server is, such as `https://example.com` or `…/owners/`. */
  baseUrl: string;
  token: string;
  workflowId: string;
  inputData: unknown;
  fetch: typeof fetch;
}

/** The parts of the server's answer that a caller needs. */
const outcomeSchema = z.object({
  status: z.string(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});

/** Runs a workflow on a Mastra server, once, and gives its result or throws. */
export async function runRemoteWorkflow({
  baseUrl,
  token,
  workflowId,
  inputData,
  fetch,
}: RemoteRun): Promise<unknown> {
  // TODO(task 5): send one request, then check HTTP's status and the run's.
  throw new Error("Not implemented: runRemoteWorkflow");
}
