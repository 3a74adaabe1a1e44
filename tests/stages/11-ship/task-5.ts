import { describe, expect, it } from "vitest";
import { type RemoteRun, runRemoteWorkflow } from "../../../src/ship/remote.ts";
import { random } from "#workshop/testing/random.ts";
import { show } from "#workshop/testing/tickets.ts";
import { expectOwnWords } from "./shop.ts";

const { word } = random("remote");
const token = `Token.${word()}+${word()}/0==`;
const inputData = { status: word() };
const result = { orders: [word()] };

const succeed = (init?: ResponseInit) =>
  Response.json({ status: "success", result, steps: {} }, init);

/** Proxies and debugging pages often quote the request back. */
const echo = { request: `Authorization: Bearer ${token}` };

/** All that a log would show of an error, its causes included. */
function allOf(error: unknown): string {
  if (!(error instanceof Error)) return JSON.stringify(error) ?? "";
  return error.message + JSON.stringify(error) + allOf(error.cause);
}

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
    (value) => {
      throw new Error(
        `runRemoteWorkflow should reject for ${given}, but gave ${show(value)}.`,
      );
    },
    (thrown: Error) => thrown,
  );
  expectOwnWords(error, `the error for ${given}`);
  expect(requests.length, `the number of requests for ${given}`).toBe(1);
  expect(allOf(error), `the error for ${given}`).not.toContain(token);
  return error.message;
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

  it("sends any input, and gives any result, unchanged", async () => {
    const failedInside = {
      status: "failed",
      error: { message: "Only data." },
      result: 1,
    };
    const long = Array.from({ length: 500 }, (_, index) => ` É ${index % 7} `);
    for (const value of [
      0,
      false,
      "",
      null,
      {},
      failedInside,
      { inputData: long },
      long,
    ]) {
      const answer = () => Response.json({ status: "success", result: value });
      const { requests, outcome } = callServer(answer, {
        inputData: value,
        token: "another",
      });
      expect(await outcome, "what a successful run gives").toEqual(value);
      expect(await requests[0]?.json(), "the request's body").toEqual({
        inputData: value,
      });
      expect(
        requests[0]?.headers.get("authorization"),
        "the header for another token",
      ).toBe("Bearer another");
    }
    const { outcome } = callServer(() => Response.json({ status: "success" }));
    expect(
      await outcome,
      "what a successful run with no result gives",
    ).toBeUndefined();
  });

  it("keeps the base URL's path, with or without a final slash", async () => {
    for (const base of [
      "https://shop.invalid",
      "https://shop.invalid/owners",
      "http://shop.invalid:4111/Team%20A/api",
    ]) {
      for (const baseUrl of [base, `${base}/`]) {
        const { requests, outcome } = callServer(succeed, { baseUrl });
        await outcome;
        expect(requests[0]?.url, `the URL for the base ${baseUrl}`).toBe(
          `${base}/api/workflows/order-report/start-async`,
        );
      }
    }
  });

  it("keeps a workflow id in one segment of the path", async () => {
    for (const workflowId of ["a/b/c?d", " Order #2\\é ", "100%2F"]) {
      const { requests, outcome } = callServer(succeed, { workflowId });
      await outcome;
      expect(requests[0]?.url, `the URL for the id ${show(workflowId)}`).toBe(
        `https://shop.invalid/api/workflows/${encodeURIComponent(workflowId)}/start-async`,
      );
    }
  });

  it("rejects with the HTTP status when it is not OK, whatever the body", async () => {
    for (const status of [
      302, 400, 401, 403, 404, 408, 429, 500, 502, 503, 504,
    ]) {
      for (const [body, answer] of Object.entries({
        "a successful run": () => succeed({ status }),
        "a failed run": () =>
          Response.json(
            { status: "failed", error: { message: echo.request } },
            { status },
          ),
        "JSON that quotes the token": () =>
          Response.json(
            { error: echo.request, message: echo.request },
            { status },
          ),
        "a page that quotes the token": () =>
          new Response(`<p>${echo.request}</p>`, { status }),
      })) {
        const given = `a ${status} whose body is ${body}`;
        expect(
          await errorFor(given, answer),
          `the error for ${given}`,
        ).toContain(String(status));
      }
    }
  });

  it("rejects a run that has not succeeded, although HTTP says 200", async () => {
    const message = `The ${word()} is full. ${"It holds too much. ".repeat(99)}Sorry.`;
    for (const status of [
      "failed",
      "suspended",
      "canceled",
      "running",
      "tripwire",
      "unsuccessful",
      "success-ish",
    ]) {
      const bare = await errorFor(`a ${status} run`, () =>
        Response.json({ status }),
      );
      expect(bare, `the error for a ${status} run`).toContain(status);

      const given = `a ${status} run that has a result and a long error`;
      const error = await errorFor(given, () =>
        Response.json({
          status,
          result,
          error: { name: "Error", message },
          input: echo,
        }),
      );
      expect(error, `the error for ${given}`).toContain(status);
      expect(error, `the error for ${given}`).toContain(message);
    }
  });

  it("rejects a 200 that is not a run at all", async () => {
    await errorFor(
      "a sign-in page",
      () => new Response(`<h1>Sign in</h1> ${echo.request}`),
    );
    await errorFor("an empty body", () => new Response(""));
    await errorFor("JSON with no status", () =>
      Response.json({ result, ...echo }),
    );
    await errorFor("a JSON list", () => Response.json([]));
  });

  it("does not retry when the connection drops", async () => {
    await errorFor("a dropped connection", () => {
      throw new TypeError("fetch failed");
    });
    await errorFor("a refused connection", () => {
      const cause = Object.assign(new Error("refused"), {
        code: "ECONNREFUSED",
      });
      throw new TypeError("fetch failed", { cause });
    });
    await errorFor("a connection that drops during the answer", () => {
      const start = (stream: ReadableStreamDefaultController) =>
        stream.error(new TypeError("terminated"));
      return new Response(new ReadableStream({ start }));
    });
  });
});
