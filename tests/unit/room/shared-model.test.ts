import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { promptBytes } from "../../../src/room/model/limits.ts";
import { createProvider, openAiUrl } from "../../../src/room/model/provider.ts";
import { roomPaths, timing } from "../../../src/room/protocol.ts";
import { send, serve, sharingOf, smallSite, update, watch } from "../../support/room.ts";

const key = "sk-made-up-4f9Qx27LmZ";
const hello = { model: "small", messages: [{ role: "user", content: "Hello" }] };
const said = (content) => Response.json({ content, usage: { total_tokens: 12 } });
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const delta = (content) => event({ choices: [{ delta: { content } }] });
const events = (body) => new Response(body, { headers: { "Content-Type": "text/event-stream" } });
const never = () => new Promise(() => undefined);
/** A stream that says one thing, and then whatever `more` makes it. */
const unfinished = (more = never) =>
  events(new ReadableStream({ start: (stream) => stream.enqueue(delta("Hi")), pull: more }));

async function openRoom(answer = (_request) => said("Hi"), limits = {}) {
  const received = [];
  async function record(request) {
    received.push({ request, body: await request.clone().json() });
    return answer(request);
  }
  const sharing = await sharingOf(record, { key, models: ["small", "large"], limits });
  const room = await serve(smallSite({}, "/class/"), { room: true, sharing });
  const board = await watch(room);
  const call = (fields = {}, { path = "chat/completions", headers = {}, ...init } = {}) =>
    fetch(`${room.url}${roomPaths.model}/${path}`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        Authorization: `Bearer ${room.modelCode}`,
        ...headers,
      },
      body: JSON.stringify({ ...hello, ...fields }),
      ...init,
    });
  const switchTo = (on, secret = room.secret) =>
    send(room.url, { on }, `${roomPaths.switchModel}?secret=${secret}`);
  const shown = () => expect.poll(() => board()?.model, { timeout: 30_000 });
  return { ...room, received, call, switchTo, board, shown };
}

const soon = (read) => expect.poll(read, { timeout: 30_000 });

test("a call goes on with the key and none of the learner's headers, and the board counts it", async () => {
  const room = await openRoom();
  await send(room.url, update(1));
  const headers = { "OpenAI-Project": "other", Cookie: "a=b" };
  const reply = await room.call({ user: "me" }, { headers, path: "chat/completions?to=other" });
  expect(await reply.json()).toMatchObject({ content: "Hi" });

  const [{ request, body }] = room.received;
  expect(body).toEqual({ ...hello, max_tokens: 4096 });
  expect(request.url).toMatch(/\/v1\/chat\/completions$/);
  expect(request.headers.get("authorization")).toBe(`Bearer ${key}`);
  expect(Object.keys(headers).filter((name) => request.headers.has(name))).toEqual([]);
  await room.shown().toMatchObject({
    running: 0,
    totals: { calls: 1, tokens: 12 },
    hour: { tokens: 12, heaviest: [{ seats: [1], tokens: 12 }] },
  });
});

test("only this start's code is taken, however it is typed, and only the chosen models are listed", async () => {
  const [room, other] = [await openRoom(), await openRoom()];
  const list = (code) =>
    room.call(
      {},
      { path: "models", method: "GET", body: undefined, headers: { Authorization: code } },
    );
  for (const code of ["", "Bearer ", `Bearer ${other.modelCode}`, `Bearer ${room.secret}`]) {
    expect((await room.call({}, { headers: { Authorization: code } })).status).toBe(403);
    expect((await list(code)).status).toBe(403);
  }
  const { data } = await (
    await list(`Bearer ${room.modelCode.toLowerCase().replaceAll("-", " ")}`)
  ).json();
  expect(data.map(({ id }) => id)).toEqual(["small", "large"]);
  expect(room.received).toEqual([]);
});

test("other routes, models, fields and sizes are refused with a reason, and nothing goes on", async () => {
  const room = await openRoom();
  const picture = { type: "image_url", image_url: { url: "http://pictures.invalid/" } };
  for (const [fields, status, reason] of [
    [{ model: "dearest" }, 404, "small, large"],
    [{ store: true }, 400, "stores no replies"],
    [{ previous_response_id: "resp_1" }, 400, "previous_response_id"],
    [{ tools: [{ type: "web_search" }] }, 400, "your own function tools"],
    [{ web_search_options: {} }, 400, "web_search_options"],
    [{ base_url: "http://other.invalid/" }, 400, "base_url"],
    [{ service_tier: "priority" }, 400, "service_tier"],
    [{ n: 8 }, 400, "one reply"],
    [{ n_predict: -1 }, 400, "n_predict"],
    [{ max_tokens: -1 }, 400, "max_tokens"],
    [{ messages: [{ role: "user", content: [picture] }] }, 400, "only text"],
    [{ stop: "x".repeat(promptBytes) }, 413, "128 KB"],
  ]) {
    const reply = await room.call(fields);
    expect([reply.status, (await reply.json()).error.message]).toEqual([
      status,
      expect.stringContaining(reason),
    ]);
  }
  for (const path of ["responses", "files", "chat/completions/1", "chat/completions%2f..%2ffiles"])
    expect((await room.call({}, { path })).status).toBe(404);
  expect(room.received).toEqual([]);
});

test("a call can lower its cap on tokens, and cannot raise it", async () => {
  const room = await openRoom(undefined, { "reply-tokens": 100 });
  await room.call({ max_completion_tokens: 5 });
  await room.call({ max_tokens: 5, max_completion_tokens: 1e6 });
  await room.call({ max_tokens: null });
  expect(room.received.map(({ body }) => body)).toEqual(
    [5, 100, 100].map((max_tokens) => ({ ...hello, max_tokens })),
  );
});

test("OpenAI gets the cap under its newer name", async () => {
  const intercept = vi.fn(async (_url, _init) => said("Hi"));
  await createProvider(openAiUrl, key, intercept).complete({ body: hello, replyTokens: 7 });
  expect(JSON.parse(intercept.mock.calls[0][1].body)).toEqual({
    ...hello,
    max_completion_tokens: 7,
  });
});

const quoting = (status, message) => () => Response.json({ error: { message } }, { status });

test.for([
  ["a reply", () => said(key), 200, "(hidden)"],
  [
    "a header",
    () => Response.json({}, { headers: { "x-key": key, "retry-after": key } }),
    200,
    "{}",
  ],
  ["a stream, in pieces", () => events([...key].map(delta).join("")), 200, "(hidden)"],
  ["an error, in part", quoting(429, `Slow down, sk-...${key.slice(-5)}.`), 429, "down, (hidden)."],
  ["an error", quoting(500, `No room for ${key}`), 500, "No room for (hidden)"],
  [
    "a refused key, in part",
    quoting(401, `Wrong: sk-...${key.slice(-5)}`),
    502,
    "refused their key",
  ],
  ["a web page", () => new Response(`<p>${key}</p>`, { status: 502 }), 502, "not answer in JSON"],
  ["a redirect", (request) => Response.redirect(`${request.url}?${key}`, 307), 502, "redirects"],
])(
  "a key that is quoted in %s reaches neither learner nor board",
  async ([, answer, status, words]) => {
    const room = await openRoom(answer);
    const reply = await room.call();
    const text = await reply.text();
    expect([reply.status, text]).toEqual([status, expect.stringContaining(words)]);
    await room.shown().toMatchObject({ running: 0, totals: { calls: 1 } });
    expect(JSON.stringify([text, [...reply.headers], room.board()])).not.toContain(key.slice(-5));
    expect(room.received).toHaveLength(1);
  },
);

test("a stream is made to report its use", async () => {
  const text = delta("Hi") + event({ usage: { total_tokens: 34 } }) + "data: [DONE]\n\n";
  const room = await openRoom(() => events(text));
  const reply = await room.call({ stream: true, stream_options: { include_usage: false } });
  expect(await reply.text()).toBe(text);
  expect(room.received[0].body.stream_options).toEqual({ include_usage: true });
  await room.shown().toMatchObject({ totals: { tokens: 34 } });
});

test("a refusal says when to try again, and joining under a new id changes nothing", async () => {
  const room = await openRoom(undefined, { "learner-tokens": 4140 });
  await send(room.url, update(1));
  while ((await room.call()).ok);
  await send(room.url, { id: update(1).id }, roomPaths.leave);
  await send(room.url, update(2));
  const reply = await room.call({ user: "new" }, { headers: { "X-Forwarded-For": "192.0.2.1" } });
  expect(reply.status).toBe(429);
  expect(Number(reply.headers.get("retry-after"))).toBeGreaterThan(3000);
  expect((await reply.json()).error.message).toMatch(/Try again in \d+ minutes/);
  await room.shown().toMatchObject({ totals: { refused: 2 } });
});

test.for([
  ["before the reply", never],
  ["during a stream", () => unfinished()],
])("leaving %s cancels the call, frees its place, and is not free", async ([, answer]) => {
  const room = await openRoom(answer, { "room-at-once": 1 });
  const learner = new AbortController();
  const calling = room.call({}, { signal: learner.signal }).catch(() => undefined);
  await soon(() => room.received.length).toBe(1);
  if (answer !== never) await (await calling).body.getReader().read();
  expect((await room.call()).status).toBe(429);
  learner.abort();
  await soon(() => room.received[0].request.signal.aborted).toBe(true);
  await room.shown().toMatchObject({ running: 0, totals: { calls: 1 } });
  expect(room.board().model.hour.tokens).toBeGreaterThan(4096);
  expect(room.board().model.problem).toBeUndefined();
});

test.for([
  ["is silent", never, "did not finish within", 0.2],
  ["stalls in a stream", () => unfinished(), "did not finish within", 0.2],
  [
    "never stops",
    () => unfinished((stream) => stream.enqueue(delta("a".repeat(9999)))),
    "far more",
  ],
  ["never ends a line", () => unfinished((stream) => stream.enqueue("a".repeat(9999))), "far more"],
  ["hangs up", () => Promise.reject(new Error()), "cannot be reached"],
])(
  "a server that %s is named as the cause, on the board too",
  async ([, answer, cause, seconds = 60]) => {
    const room = await openRoom(answer, { "call-seconds": seconds, "reply-tokens": 1 });
    expect(await (await room.call()).text()).toContain(cause);
    await room.shown().toMatchObject({ running: 0, problem: expect.stringContaining(cause) });
    await soon(() => room.received.every(({ request }) => request.signal.aborted)).toBe(true);
  },
);

test("a body that never arrives is given up on", async () => {
  const room = await openRoom();
  const usual = timing.uploadMs;
  onTestFinished(() => void (timing.uploadMs = usual));
  timing.uploadMs = 50;
  const sending = httpRequest(`${room.url}${roomPaths.model}/chat/completions`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      "Content-Length": 99,
      Authorization: `Bearer ${room.modelCode}`,
    },
  });
  sending.write("{");
  const [reply] = await once(sending, "response");
  expect([reply.resume().statusCode, reply.headers.connection]).toEqual([408, "close"]);
});

test("only the board's secret works the switch, which ends calls in progress too", async () => {
  const room = await openRoom(() => unfinished());
  const streaming = await room.call();
  for (const secret of ["", room.modelCode])
    expect((await room.switchTo(false, secret)).status).toBe(403);
  expect(room.received[0].request.signal.aborted).toBe(false);

  await room.switchTo(false);
  expect(await streaming.text()).toContain("switched the shared model off");
  await soon(() => room.received[0].request.signal.aborted).toBe(true);
  expect((await room.call()).status).toBe(403);
  await room.shown().toMatchObject({ on: false });
  await room.switchTo(true);
  expect((await room.call()).status).toBe(200);
});

test("a room that shares no model says so", async () => {
  const { url } = await serve(smallSite(), { room: true });
  const reply = await send(url, hello, `${roomPaths.model}/chat/completions`);
  expect([reply.status, await reply.text()]).toEqual([
    404,
    expect.stringContaining("shares no model"),
  ]);
});
