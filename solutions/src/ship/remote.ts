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
  const base = baseUrl.replace(/\/$/, "");
  const id = encodeURIComponent(workflowId);
  const response = await fetch(`${base}/api/workflows/${id}/start-async`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
    },
    body: JSON.stringify({ inputData }),
  });
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} for ${id}.`);
  }

  const body: unknown = await response.json().catch(() => undefined);
  const outcome = outcomeSchema.safeParse(body);
  if (!outcome.success) {
    throw new Error("The answer is not a run. Check the server's address.");
  }

  const { status, result, error } = outcome.data;
  if (status !== "success") {
    throw new Error(`The run ended as ${status}. ${error?.message ?? ""}`);
  }
  return result;
}
