import { describe, expect, it } from "vitest";
import { type RemoteRun, runRemoteWorkflow } from "../../../src/ship/remote.ts";
import { random } from "../support/random.ts";
import { show } from "../support/tickets.ts";
import { expectOwnWords } from "./shop.ts";

const { word } = random("remote");
const token = `token-${word()}`;
const inputData = { status: word() };
const result = { orders: [word()] };

const succeed = () => Response.json({ status: "success", result, steps: {} });

/** Calls a server that answers like this, and notes what it was sent. */
function callServer(answer: () => Response, options: Partial<RemoteRun> = {}) {
  const requests: Request[] = [];
  const outcome = runRemoteWorkflow({
    baseUrl: "https://shop.invalid",
    token,
    workflowId: "order-report",
    inputData,
    async fetch(url, init) {
      requests.push(new Request(url, init));
      return answer();
    },
    ...options,
  });
  return { requests, outcome };
}

/** Checks that the call rejects after one request, and keeps the token secret. */
async function errorFor(given: string, answer: () => Response) {
  const { requests, outcome } = callServer(answer);
  const error = await outcome.then(
    (value) =>
      expect.unreachable(`${given} should reject, but gave ${show(value)}`),
    (thrown: Error) => thrown.message,
  );
  expect(requests.length, `the number of requests for ${given}`).toBe(1);
  expectOwnWords(error, `the error for ${given}`);
  expect(error, `the error for ${given}`).not.toContain(token);
  return error;
}

describe("Task 5: Call a workflow over HTTP", () => {
  it("posts the input as JSON, with the token, and gives the result", async () => {
    const { requests, outcome } = callServer(succeed);
    expect(await outcome, "what a successful run gives").toEqual(result);
    const sent = requests.map(async (request) => ({
      method: request.method,
      url: request.url,
      authorization: request.headers.get("authorization"),
      type: request.headers.get("content-type"),
      body: await request.json(),
    }));
    expect(await Promise.all(sent), "the requests").toEqual([
      {
        method: "POST",
        url: "https://shop.invalid/api/workflows/order-report/start-async",
        authorization: `Bearer ${token}`,
        type: expect.stringContaining("application/json"),
        body: { inputData },
      },
    ]);
  });

  it("keeps the base URL's path, with or without a final slash", async () => {
    for (const baseUrl of [
      "https://shop.invalid/owners",
      "https://shop.invalid/owners/",
    ]) {
      const { requests, outcome } = callServer(succeed, { baseUrl });
      await outcome;
      expect(requests[0]?.url, `the URL for the base ${baseUrl}`).toBe(
        "https://shop.invalid/owners/api/workflows/order-report/start-async",
      );
    }
  });

  it("keeps a workflow id in one segment of the path", async () => {
    const { requests, outcome } = callServer(succeed, { workflowId: "a/b?c" });
    await outcome;
    expect(requests[0]?.url, 'the URL for the id "a/b?c"').toContain(
      "/workflows/a%2Fb%3Fc/start-async",
    );
  });

  it("rejects with the HTTP status when the server refuses or breaks", async () => {
    const refused = await errorFor("a 401", () =>
      Response.json({ error: "Invalid token" }, { status: 401 }),
    );
    expect(refused, "the error for a 401").toContain("401");
    const broken = await errorFor(
      "a 502 page",
      () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
    );
    expect(broken, "the error for a 502 page").toContain("502");
  });

  it("rejects a failed run, although HTTP says 200", async () => {
    const message = `The ${word()} is full.`;
    const error = await errorFor("a failed run", () =>
      Response.json({ status: "failed", error: { name: "Error", message } }),
    );
    expect(error, "the error for a failed run").toContain("failed");
    expect(error, "the error for a failed run").toContain(message);
  });

  it("rejects a run that ends in any other status, and names it", async () => {
    for (const status of ["suspended", "canceled"]) {
      const error = await errorFor(`a ${status} run`, () =>
        Response.json({ status }),
      );
      expect(error, `the error for a ${status} run`).toContain(status);
    }
  });

  it("rejects a 200 that is not a run at all", async () => {
    await errorFor("a sign-in page", () => new Response("<h1>Sign in</h1>"));
    await errorFor("other JSON", () => Response.json({ result }));
  });

  it("does not retry when the connection drops", async () => {
    await errorFor("a dropped connection", () => {
      throw new TypeError("fetch failed");
    });
  });
});
