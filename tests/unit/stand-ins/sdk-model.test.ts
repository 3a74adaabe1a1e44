import { Agent, run } from "@openai/agents";
import { describe, expect, it } from "vitest";
import { createEngineModels } from "../../../solutions/src/oncall/engines.ts";
import { createOpenAIStandIn } from "../../../solutions/workshop/stand-ins/openai/index.ts";

const key = "a-very-secret-key";

function ask(settings, fetch, stream) {
  const live = { LIVE_MODEL: "true", OPENAI_API_KEY: key, ...settings };
  const model = createEngineModels(live, { fetch }).openai();
  return run(new Agent({ name: "Test", model }), "Hello", { stream }).then(async (result) => {
    await result.completed;
    return result.finalOutput;
  });
}

describe.each([false, true])("the SDK's live model, with stream: %s,", (stream) => {
  it.each([
    [{}, "https://api.openai.com/v1/responses"],
    [{ OPENAI_BASE_URL: "http://models.invalid/v1" }, "http://models.invalid/v1/chat/completions"],
  ])("follows %o, limits tokens, and says nothing of the machine", async (settings, address) => {
    const openai = createOpenAIStandIn({ apiKey: key, script: [{ text: "Hi." }] });
    const sent = [];
    const fetch = (url, init) => (sent.push({ url, ...init }), openai.fetch(url, init));

    expect(await ask({ ...settings, MODEL_MAX_TOKENS: "321" }, fetch, stream)).toBe("Hi.");
    expect(sent).toMatchObject([{ url: address, body: expect.stringContaining('_tokens":321') }]);
    expect(Object.keys(sent[0].headers)).toEqual(["authorization", "content-type"]);
  });

  it("tries once, and keeps the key out of the error", async () => {
    let calls = 0;
    const fetch = async () => (calls++, Response.json({ error: `No ${key}` }, { status: 500 }));
    await expect(ask({}, fetch, stream)).rejects.toThrow("(HTTP 500). It said: No (hidden)");
    expect(calls).toBe(1);
  });

  it("gives up on a silent server", async () => {
    const fetch = (_url, { signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    await expect(ask({ MODEL_TIMEOUT_SECONDS: "1" }, fetch, stream)).rejects.toThrow("within 1 s");
  });
});

it("refuses a provider/model name on the SDK", () => {
  const settings = { LIVE_MODEL: "true", STRONG_MODEL: "anthropic/claude-haiku-5-5" };
  expect(createEngineModels(settings).openai).toThrow("provider/model");
});
