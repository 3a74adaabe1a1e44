// The usual addresses are only ever given to a fake `fetch`.
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkModels } from "../../../src/doctor/models.ts";
import { baseUrlOf, findServers, usualAddresses } from "../../../src/models/local-servers.ts";
import { tryModel } from "../../../src/models/trial.ts";
import { workshop } from "../../support/cli.ts";
import { type LlamaServer, startLlamaServer } from "../../support/llama-server.ts";

const [ollama] = usualAddresses;
const list = (...ids: string[]) =>
  Response.json({ object: "list", data: ids.map((id) => ({ id })) });
const refused = () => Promise.reject(new TypeError("fetch failed"));
const reply = (message: object, finish_reason = "stop") =>
  Response.json({ choices: [{ message, finish_reason }] });
const call = (name: string, args: string) => ({
  tool_calls: [{ function: { name, arguments: args } }],
});

let llama: LlamaServer;
beforeAll(async () => void (llama = await startLlamaServer()));
afterAll(() => llama?.stop());

test.for([
  ["localhost:1234", "http://localhost:1234/v1"],
  [" http://[::1]:8080/ ", "http://[::1]:8080/v1"],
  ["https://models.test/api/v1/", "https://models.test/api/v1"],
])("%s stands for %s", ([typed, baseUrl]) => expect(baseUrlOf(typed)).toBe(baseUrl));

test.for(["", "two words", "ftp://models.test", "http://ada:secret@models.test"])(
  "%j is no address",
  (typed) => expect(() => baseUrlOf(typed)).toThrow("not a plain web address"),
);

test("only the models that chat on this machine are listed", async () => {
  const found = await findServers([ollama], async () =>
    list("nomic-embed-text:latest", "big:120b-cloud", "big:cloud", "small:1b"),
  );
  expect(found).toMatchObject({
    sources: [{ name: "Ollama", models: ["small:1b"] }],
    troubles: [],
  });
});

test.for([
  ["nothing", refused, []],
  ["a web page", () => new Response("<h1>Hello</h1>"), []],
  ["another API", () => Response.json({ error: "No such route" }, { status: 404 }), []],
  ["an empty Ollama", () => Response.json({ object: "list", data: null }), [/ollama pull/]],
  [
    "a server that is starting",
    () => Response.json({ error: { message: "Loading model" } }, { status: 503 }),
    [/503: Loading model/],
  ],
] as const)("%s gives no source", async ([, answer, troubles]) => {
  expect(await findServers([ollama], async () => answer())).toEqual({
    sources: [],
    troubles: troubles.map((pattern) => expect.stringMatching(pattern)),
  });
});

test.for([
  [
    { content: '{"city":"Lisbon"}', ...call("get_weather", '{"city":"Lisbon"}') },
    "stop",
    /^ok.*\nok/,
  ],
  [{ content: "Lisbon" }, "stop", /^problem.*does not fit.*\nproblem.*in words/],
  [
    { content: '{"city":1}', ...call("weather", '{"city":"a"}') },
    "stop",
    /not fit.*\n.*wrong name/,
  ],
  [{ content: null, ...call("get_weather", "{") }, "stop", /not fit.*\n.*wrong name or arguments/],
  [{ content: '{"ci' }, "length", /out of tokens.*\n.*out of tokens/],
] as const)("the trial judges the reply %j", async ([message, finish, verdict]) => {
  const source = {
    name: "",
    address: ollama,
    models: [],
    fetch: async () => reply(message, finish),
  };
  const results = await Array.fromAsync(tryModel(source, "small"));
  expect(results.map(({ status, text }) => `${status} ${text}`).join("\n")).toMatch(verdict);
});

test("doctor asks the usual addresses, and tries the model that is named", async () => {
  const tried = new Set();
  async function onlyOllama(url: string, { body }: RequestInit) {
    if (!url.startsWith(ollama)) return refused();
    if (!body) return list("big:70b", "small:latest");
    tried.add(JSON.parse(String(body)).model);
    return reply({ content: "Hello" });
  }
  const findings = (model: string, send = onlyOllama) =>
    Array.fromAsync(checkModels({ model }, send));
  expect(await findings("small")).toMatchObject(
    ["ok", "problem", "problem"].map((status) => ({ status })),
  );
  expect(tried).toEqual(new Set(["small:latest"]));
  expect((await findings("gone")).at(-1)?.text).toMatch("No server has gone");
  expect(await findings("small", refused)).toEqual([
    { status: "problem", text: expect.stringContaining(usualAddresses.join(" or ")) },
  ]);
});

test("doctor finds llama.cpp's own server, and gives the lines for .env", async () => {
  const { code, stdout } = await workshop(["doctor", "--models", "--server", llama.origin]);
  expect(stdout).toContain(`✓ llama.cpp, at ${llama.baseUrl}, has tiny.`);
  expect(stdout).toMatch(/✓ tiny: It gave a JSON reply.*\n! tiny: It made a tool call, but only/);
  expect(stdout).toContain(`OPENAI_BASE_URL=${llama.baseUrl}\n    CHEAP_MODEL=tiny`);
  expect(code).toBe(0);
});
