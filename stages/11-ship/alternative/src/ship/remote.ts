export interface RemoteRun {
  baseUrl: string;
  token: string;
  workflowId: string;
  inputData: unknown;
  fetch: typeof fetch;
}

interface Outcome {
  status?: string;
  result?: unknown;
  error?: unknown;
}

export async function runRemoteWorkflow(run: RemoteRun): Promise<unknown> {
  const { baseUrl, fetch: send } = run;
  const url = new URL(
    `api/workflows/${encodeURIComponent(run.workflowId)}/start-async`,
    baseUrl.endsWith("/") ? baseUrl : `${baseUrl}/`,
  );
  const headers = new Headers();
  headers.set("Authorization", `Bearer ${run.token}`);
  headers.set("Content-Type", "application/json; charset=utf-8");
  const body = JSON.stringify({ inputData: run.inputData });
  const response = await send(url, { method: "post", headers, body });
  if (response.status !== 200) throw new Error(`HTTP ${response.status}`);

  const { status, result, error } = (await response.json()) as Outcome;
  if (status === "success") return result;
  throw new Error(`No result: ${JSON.stringify({ status, error })}`);
}
