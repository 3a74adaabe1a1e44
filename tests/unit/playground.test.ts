import { describe, expect, test, vi } from "vitest";
import type { GraphNode } from "../../src/harness/playground/graph.ts";
import { callService, createAllowance, publicSettings } from "../../src/harness/playground/live.ts";
import { toPlain } from "../../src/harness/playground/plain.ts";
import type { LiveChoice } from "../../src/harness/playground/protocol.ts";
import { rerunObstacle } from "../../src/harness/playground/run.ts";

const key = "made-up-key-12345";

function choice(address: string, name: string, value: string, extra = {}): LiveChoice {
  const settings = [{ name, label: name, secret: { header: "authorization" } }];
  const service = { title: name, warning: "", enables: {}, address, settings, ...extra };
  return { service, values: { [name]: value } };
}

const question = { title: "Publish?", text: "", agree: "Yes", except: "/list" };
const choices = [
  choice("https://model.invalid/v1", "KEY", key),
  choice("https://pictures.invalid", "OTHER", "another-key", { askBefore: question }),
];

function send(url: string, reply = new Response("{}")) {
  const fetch = vi.fn(async (_url: string, _init: RequestInit) => reply);
  const headers: [string, string][] = [
    ["authorization", "Bearer hidden-KEY"],
    ["x-copy", "hidden-KEY"],
  ];
  const request = { url, method: "POST", headers, body: "hidden-KEY" };
  const response = callService(choices, request, { fetch, ask: async () => false });
  return { fetch, response };
}

describe("live services", () => {
  test("the worker is told a placeholder, and the spaces around it", () => {
    expect(publicSettings([choice("https://model.invalid", "KEY", ` ${key}`)])).toEqual({
      KEY: " hidden-KEY",
    });
  });

  test("a secret goes into its own header, and nowhere else in the request", async () => {
    const { fetch, response } = send("https://model.invalid/v1/responses");
    await response;
    const [, { headers, body, redirect }] = fetch.mock.calls[0]!;
    expect(Object.fromEntries(new Headers(headers))).toEqual({
      authorization: `Bearer ${key}`,
      "x-copy": "hidden-KEY",
    });
    expect({ body, redirect }).toEqual({ body: "hidden-KEY", redirect: "error" });
  });

  test("one service never gets another's secret", async () => {
    const { fetch, response } = send("https://pictures.invalid/list");
    await response;
    expect(new Headers(fetch.mock.calls[0]![1].headers).get("authorization")).toBe(
      "Bearer hidden-KEY",
    );
  });

  test.for([
    ["https://elsewhere.invalid/v1", "not switched on"],
    ["https://pictures.invalid/publish", "You said no"],
    ["https://pictures.invalid/list/more", "You said no"],
  ])("%s is not called", async ([url, message]) => {
    const { fetch, response } = send(url!);
    await expect(response).rejects.toThrow(message);
    expect(fetch).not.toHaveBeenCalled();
  });

  test("a refusal that quotes the key, whole or starred, loses it", async () => {
    const refusal = new Response(`${key} or made-up***345`, { status: 401 });
    const response = await send("https://model.invalid/v1", refusal).response;
    expect(await response.text()).toBe("hidden-KEY or (hidden)");
  });

  test("a run asks after every 50 calls, and a no holds for the calls beside it", async () => {
    const ask = vi.fn().mockResolvedValueOnce(true).mockResolvedValue(false);
    const allow = createAllowance(ask);
    const calls = await Promise.allSettled(Array.from({ length: 160 }, allow));
    expect(calls.filter(({ status }) => status === "fulfilled")).toHaveLength(100);
    expect(ask).toHaveBeenCalledTimes(2);
  });
});

describe("re-running", () => {
  const step = (path: string, extra = {}): GraphNode => ({
    kind: "step",
    path,
    label: path,
    ...extra,
  });
  const graph = [
    step("first"),
    step("outer", { children: [step("outer.inner")] }),
    step("unreached"),
    step("gate", { canSuspend: true }),
    step("effect"),
  ];
  const done = ["first", "outer", "outer.inner", "gate", "effect"].map((path) => [
    path,
    { status: "success" },
  ]);
  const run = { id: "run", status: "success", steps: Object.fromEntries(done) };

  test.for(["first", "outer", "gate"])("may start from %s", (path) => {
    expect(rerunObstacle(graph, run, path)).toBeUndefined();
  });

  test.for([
    ["effect", "would skip gate"],
    ["outer.inner", "inside outer"],
    ["unreached", "did not reach"],
  ])("may not start from %s", ([path, reason]) => {
    expect(rerunObstacle(graph, run, path!)).toContain(reason);
  });
});

test("whatever a learner's code returns can be posted to the page", () => {
  const value: Record<string, unknown> = { big: 1n, later: Promise.resolve(), call: () => 1 };
  value.self = value;
  expect(structuredClone(toPlain(value))).toEqual({
    big: "1",
    later: expect.stringContaining("await"),
    call: "(a function)",
    self: expect.stringContaining("circular"),
  });
});
