import * as fc from "fast-check";
import { expect, test } from "vitest";
import { withoutSecrets } from "../../src/harness/playground/redact.ts";

const key = "sk-made/up+key_12345";
const hiding = (value: string) => [{ value, placeholder: "hidden-KEY" }];
const event = (data: unknown) => `data: ${JSON.stringify(data)}\n\n`;

function cut<Whole extends string | Uint8Array>(whole: Whole, places: number[]): Whole[] {
  const ends = [...places.map((place) => place % whole.length).sort((a, b) => a - b), whole.length];
  return ends.map((end, index) => whole.slice(ends[index - 1] ?? 0, end) as Whole);
}

function cleaned(text: string, { status = 200, secret = key, cuts = [] as number[] } = {}) {
  const body = new ReadableStream({
    start(controller) {
      for (const chunk of cut(new TextEncoder().encode(text), cuts)) controller.enqueue(chunk);
      controller.close();
    },
  });
  return withoutSecrets(new Response(body, { status }), hiding(secret)).text();
}

const deltas: Record<string, (piece: string) => unknown> = {
  "a chat reply": (content) => ({ model: "ends-in-s", choices: [{ delta: { content } }] }),
  "a tool call": (text) => ({
    choices: [{ delta: { tool_calls: [{ function: { arguments: text } }] } }],
  }),
  "a response": (delta) => ({ type: "response.output_text.delta", delta }),
};
const places = fc.array(fc.nat(), { maxLength: 30 });

test.for(Object.keys(deltas))("%s loses the key, wherever events and chunks cut it", (kind) => {
  const said = `é sk-${key} and ${key}${key}, sk-made`;
  const pieceIn = /"(?:content|arguments|delta)":("[^"]*")/g;
  return fc.assert(
    fc.asyncProperty(places, places, async (betweenEvents, cuts) => {
      const events = cut(said, betweenEvents).map((piece) => event(deltas[kind]!(piece)));
      const text = await cleaned(`${events.join(": ping\r\n\r\n")}data: [DONE]`, { cuts });
      const pieces = [...text.matchAll(pieceIn)].map(([, json]) => JSON.parse(json!));
      expect(pieces).toHaveLength(events.length);
      expect(pieces.join("")).toBe(said.replaceAll(key, "hidden-KEY"));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a reply streams on, and waits only while it may be quoting the key", async () => {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const { body } = withoutSecrets(new Response(readable), hiding(key));
  const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
  void writer.write(event({ status: "in_progress" }) + event({ delta: "Cats" }));
  void writer.write(event({ delta: " purr" }));
  let seen = "";
  while (!seen.includes("purr")) seen += (await reader.read()).value;
  expect(seen).toContain(event({ delta: "Cats" }));
});

test("a right guess at the key's start waits no longer than a wrong one", async () => {
  async function firstRead(guess: string) {
    const lines = [guess, " or", ` ${"x".repeat(99)}`].map((delta) => event({ delta }));
    let sent = 0;
    const source = new ReadableStream({
      async pull(stream) {
        await new Promise(setImmediate);
        if (sent === lines.length) stream.close();
        else stream.enqueue(Buffer.from(lines[sent++]!));
      },
    });
    await withoutSecrets(new Response(source), hiding(key)).body!.getReader().read();
    return sent;
  }
  expect(await firstRead(key.slice(0, 6))).toBe(await firstRead(`${key.slice(0, 5)}?`));
});

test.for([
  [key, key.replace("/", "\\/").replace("+", "\\u002B")],
  [key, encodeURIComponent(key)],
  ['a "pass" wörd', JSON.stringify(JSON.stringify('a "pass" wörd')).slice(3, -3)],
  ['a "pass" wörd', new URLSearchParams({ p: 'a "pass" wörd' }).toString().slice(2)],
  ["sk-1234", "sk-1234"],
])("%s is found as %s", async ([secret, spelling]) => {
  expect(await cleaned(`Got ${spelling}.`, { secret })).toBe("Got hidden-KEY.");
});

test("an error in an answer that succeeded loses a short or a starred key too", async () => {
  const error = (message: string) => event({ error: { message } });
  expect(await cleaned(error("e, or sk-ma***45"), { secret: "e" })).toBe(
    error("hidden-KEY, or (hidden)"),
  );
});

test("an answer that quotes nothing is unchanged, even by a key that is a plain word", async () => {
  const text = `event: x\r\n${event({ error: null, delta: "***No*** text é" })}data: [DONE]`;
  expect(await cleaned(text, { secret: "text", cuts: [9, 56, 57] })).toBe(text);
});

test("headers lose the key", () => {
  const secret = "Made-Up-Key-1";
  const headers = { "x-auth": `Bearer ${secret}`, [`x-${secret}`]: "1" };
  const response = withoutSecrets(new Response(null, { status: 204, headers }), hiding(secret));
  expect([...response.headers]).toEqual([["x-auth", "Bearer hidden-KEY"]]);
});
