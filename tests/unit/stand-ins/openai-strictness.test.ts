import { describe, expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../../solutions/src/default-models.ts";
import {
  createOpenAIStandIn,
  STAND_IN_API_KEY,
} from "../../../solutions/workshop/stand-ins/openai/index.ts";

async function post(path, body, key = STAND_IN_API_KEY) {
  const openai = createOpenAIStandIn({ script: [{ text: "Hello." }] });
  const response = await openai.fetch(`https://api.openai.invalid/v1/${path}`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, error: (await response.json()).error, openai };
}

const hello = { role: "user", content: "Hello" };
const call = { name: "look", arguments: "{}" };
const closed = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const word = { type: "string" };

/** How each API spells the same things. */
const apis = {
  responses: {
    turns: (input) => ({ input }),
    format: (format) => ({ text: { format: { type: "json_schema", ...format } } }),
    tool: (tool) => ({ tools: [{ type: "function", ...tool }] }),
    call: { type: "function_call", call_id: "call_1", ...call },
    result: { type: "function_call_output", call_id: "call_1", output: "seen" },
    effort: { reasoning: { effort: "low" } },
    foreign: { max_tokens: 50 },
  },
  "chat/completions": {
    turns: (messages) => ({ messages }),
    format: (json_schema) => ({ response_format: { type: "json_schema", json_schema } }),
    tool: (tool) => ({ tools: [{ type: "function", function: tool }] }),
    call: { role: "assistant", tool_calls: [{ id: "call_1", function: call }] },
    result: { role: "tool", tool_call_id: "call_1", content: "seen" },
    effort: { reasoning_effort: "low" },
    foreign: { max_output_tokens: 50 },
  },
};

describe.each(Object.entries(apis))("POST /v1/%s", (path, api) => {
  const send = (change, key?) =>
    post(path, { model: "gpt-4.1", ...api.turns([hello]), ...change }, key);
  const strictly = (schema) => api.format({ name: "reply", strict: true, schema });

  it.each([
    ["a strict schema", strictly(closed({ mood: word, tags: { type: "array", items: word } }))],
    [
      "an open schema that is not strict",
      api.format({ name: "reply", schema: { type: "object" } }),
    ],
    ["a tool call with its result", api.turns([hello, api.call, api.result])],
    ["a real setting that it has no use for", { user: "zoe", store: false }],
  ])("accepts %s", async (_name, change) => {
    expect(await send(change)).toMatchObject({ status: 200, openai: { refused: [] } });
  });

  it.each([
    ["no messages", api.turns([]), /Invalid '(input|messages)'/],
    ["the other API's parameter", api.foreign, /Unknown parameter: 'max_/],
    ["a temperature above 2", { temperature: 2.1 }, /'temperature'/],
    ["a top-p above 1", { top_p: 1.1 }, /'top_p'/],
    ["a temperature while it reasons", { model: DEFAULT_MODELS.cheap, temperature: 0 }, /'none'/],
    ["an effort for a model that cannot reason", api.effort, /a model that reasons/],
    ["a space in a tool's name", api.tool({ name: "make meme" }), /name'/],
    ["a required tool when there is none", { tool_choice: "required" }, /not in 'tools'/],
    ["a tool call with no result", api.turns([hello, api.call]), /No tool output.*call_1/],
    ["a result with no call", api.turns([hello, api.result]), /No tool call.*call_1/],
    ["a list as the schema's root", strictly({ type: "array", items: word }), /type: "object"/],
    ["an optional field", strictly(closed({ mood: word }, [])), /Missing 'mood'/],
    [
      "an open object, however deep",
      strictly(closed({ a: { type: "array", items: { type: "object" } } })),
      /'a', 'items'.*additionalProperties/,
    ],
    ["oneOf", strictly(closed({ a: { oneOf: [word] } })), /'oneOf' is not permitted/],
    [
      "a format that it does not know",
      strictly(closed({ a: { ...word, format: "uri" } })),
      /'uri'/,
    ],
    [
      "a loose strict tool",
      api.tool({ name: "look", strict: true, parameters: { type: "object" } }),
      /function 'look'/,
    ],
  ])("refuses %s, in OpenAI's format", async (_name, change, message) => {
    const { status, error, openai } = await send(change);
    expect(status).toBe(400);
    expect(error.message).toMatch(message);
    expect(error).toMatchObject({ type: "invalid_request_error", param: expect.any(String) });
    expect(openai).toMatchObject({ requests: [], refused: [error.message] });
  });

  it("refuses a wrong key, an unknown model, and a body that is not JSON", async () => {
    expect(await send({}, "wrong")).toMatchObject({
      status: 401,
      error: { code: "invalid_api_key" },
    });
    expect(await send({ model: "gpt-0" })).toMatchObject({
      status: 404,
      error: { code: "model_not_found" },
    });
    expect((await post(path, "{")).status).toBe(400);
  });
});

it("knows no other path, and no reply that it did not store", async () => {
  expect((await post("completions", {})).status).toBe(404);
  const input = [{ type: "item_reference", id: "msg_1" }];
  expect(await post("responses", { model: "gpt-4.1", input })).toMatchObject({
    status: 404,
    error: { param: "input" },
  });
});
