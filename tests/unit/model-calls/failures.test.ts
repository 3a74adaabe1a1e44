// Real sockets, and a server that goes wrong in each way that real ones do.
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { explainServiceFailure } from "../../../solutions/src/memes/failures.ts";
import { createExtractor } from "../../../solutions/src/owners/extractor.ts";
import { messageOf } from "../../../solutions/src/owners/import/shapes.ts";
import { createServices } from "../../../solutions/src/services.ts";
import { createOpenAIStandIn } from "../../../solutions/workshop/stand-ins/openai/index.ts";
import { startModelServer } from "../../support/model-server.ts";

const key = "zq7Kp2-made-up-9fXw41";

const sending = (status, type, text) => (response) =>
  response.writeHead(status, { "content-type": type }).end(text);
const refusing = (status, error) => sending(status, "application/json", JSON.stringify({ error }));
const event = (data) => `data: ${JSON.stringify(data)}\n\n`;
const firstWords = event({ choices: [{ index: 0, delta: { content: "Well" } }] });

function begin(response, { stream }, then?) {
  response.writeHead(200, { "content-type": stream ? "text/event-stream" : "application/json" });
  response.write(stream ? firstWords : '{"choices":[', then);
}

function truncating(response, { stream }) {
  const choices = [{ index: 0, message: { content: "Well" }, delta: {}, finish_reason: "length" }];
  if (stream) sending(200, "text/event-stream", firstWords + event({ choices }))(response);
  else sending(200, "application/json", JSON.stringify({ choices }))(response);
}

async function modelAt(answer, settings = (_server) => ({})) {
  const server = await startModelServer(answer);
  onTestFinished(server.stop);
  const live = { LIVE_MODEL: "true", OPENAI_BASE_URL: server.baseUrl, OPENAI_API_KEY: key };
  const { models } = createServices({ ...live, CHEAP_MODEL: "small", ...settings(server) });
  return { ...server, model: models.cheap };
}

/** With all of Mastra's defaults, so that it would repeat a call if it could. */
function agentOn(model) {
  const agent = new Agent({ id: "plain", name: "Plain", instructions: "Answer.", model });
  agent.__setLogger(noopLogger);
  return agent;
}

const ways = {
  generate: (model, options?) => agentOn(model).generate("Hello", options),
  async stream(model, options?) {
    const reply = await agentOn(model).stream("Hello", options);
    await reply.consumeStream();
    if (reply.error) throw reply.error;
    return reply;
  },
};

const failureOf = (call) =>
  call.then(
    () => expect.unreachable("It should have failed."),
    (error) => error,
  );

describe.each(Object.entries(ways))("%s", (_name, call) => {
  it.each([
    ["a 500", refusing(500, { message: "out of memory" }), /HTTP 500.*out of memory/],
    ["a 500 in another shape", refusing(500, "runner died"), /HTTP 500.*runner died/],
    ["a 502 in plain text", sending(502, "text/plain", "socket hang up"), /502.*connection reset/],
    ["a 429", refusing(429, { message: "Try in a minute" }), /429.*in a minute/],
    ["a full context", refusing(400, { message: "exceeds the context" }), /400.*the context/],
    ["a login page", sending(200, "text/html", "<html>Log in</html>"), /web page.*Wi-Fi login/],
    ["a proxy's page", sending(503, "text/html", "\n<h1>Down</h1>"), /web page.*503/],
    ["other JSON", refusing(200, "Unexpected endpoint"), /not a model's reply.*Unexpected/],
    ["a lost model", refusing(404, { message: "model 'small' not found" }), /CHEAP_MODEL.*'small'/],
    ["a wrong key", refusing(401, { message: "Bad key zq7K…Xw41" }), /401.*OPENAI_API_KEY\.$/],
    ["a key in a 403", refusing(403, { message: `${key}, zq***1, …Xw41` }), /(\(hidden\).){3}$/],
    ["a cut", (response, body) => begin(response, body, () => response.destroy()), /broke off/],
    ["an empty body", sending(200, "text/event-stream", ""), /broke off/],
    ["a hang-up", (response) => response.destroy(), /could not be reached/],
    ["a truncated reply", truncating, /truncated.*MODEL_MAX_TOKENS from 4096/],
  ])("names %s, after one request", async (_failure, answer, message) => {
    const { model, bodies } = await modelAt(answer);
    const error = await failureOf(call(model));
    expect(error.message).toMatch(message);
    expect(explainServiceFailure(error).message).toBe(error.message);
    expect(bodies).toHaveLength(1);
  });

  it("points to /v1 when the base URL lacks it", async () => {
    const { model } = await modelAt(sending(404, "text/plain", "404 page not found"), (server) => ({
      OPENAI_BASE_URL: server.origin,
    }));
    await expect(call(model)).rejects.toThrow(/nothing at that address.*ends in \/v1/);
  });

  it.concurrent.for([
    ["says nothing", () => undefined],
    ["stops halfway", begin],
  ])("gives up on a server that %s", async ([_failure, answer], { onTestFinished }) => {
    const server = await startModelServer(answer);
    onTestFinished(server.stop);
    const settings = { OPENAI_BASE_URL: server.baseUrl, MODEL_TIMEOUT_SECONDS: "1" };
    const { models } = createServices({ LIVE_MODEL: "true", ...settings });
    expect((await failureOf(call(models.cheap))).message).toMatch(/within 1 s/);
  });

  it("lets a call set its own limit, and meet it", async () => {
    const { model, bodies } = await modelAt(truncating);
    const reply = await call(model, { modelSettings: { maxOutputTokens: 5 } });
    expect([await reply.finishReason, bodies[0].max_tokens]).toEqual(["length", 5]);
  });

  it("sends a provider/model name to that provider, on the same terms", async () => {
    const server = await startModelServer(refusing(401, { message: `Bad key ${key}` }));
    onTestFinished(server.stop);
    vi.stubEnv("LMSTUDIO_BASE_URL", server.baseUrl);
    const send = fetch;
    vi.stubGlobal("fetch", (url, init) =>
      String(url).startsWith(server.baseUrl) ? send(url, init) : expect.unreachable(`Asked ${url}`),
    );
    onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());
    const names = { CHEAP_MODEL: "lmstudio/maker/small", STRONG_MODEL: "lmstudio/big" };
    const { models } = createServices({ LIVE_MODEL: "true", LMSTUDIO_API_KEY: key, ...names });
    await expect(call(models.cheap)).rejects.toThrow(/401.*Check LMSTUDIO_API_KEY\.$/);
    expect(server.bodies).toMatchObject([{ model: "maker/small", max_tokens: 4096 }]);
  });
});

it.each([
  ["ends early", firstWords, /broke off/],
  ["ends in an error", firstWords + event({ error: { message: "GPU lost" } }), /GPU lost/],
])("names a stream that %s", async (_failure, text, message) => {
  const { model, bodies } = await modelAt(sending(200, "text/event-stream", text));
  await expect(ways.stream(model)).rejects.toThrow(message);
  expect(bodies).toHaveLength(1);
});

it("has stage 08's extractor ask once on a 500, offline too", async () => {
  const openai = createOpenAIStandIn({ respond: () => ({ failure: "server" }) });
  const { models } = createServices({}, { standIns: { openai } });
  const { agent, extract } = createExtractor("lease", models.cheap);
  agent.__setLogger(noopLogger);
  await expect(extract("A lease")).rejects.toThrow(/HTTP 500/);
  expect(openai.requests).toHaveLength(1);
});

it("keeps a key out of what stage 09 stores, even from a model with no guard", () => {
  const said = "Incorrect API key provided: sk-ab***wxyz";
  const error = Object.assign(new Error(said), { statusCode: 401, responseBody: said });
  expect(messageOf(error)).toMatch(/^The model service did not accept the key[^*]*$/);
  expect(messageOf(new Error("The scan is blurred."))).toBe("The scan is blurred.");
});

it.each([
  [{ MODEL_MAX_TOKENS: "lots" }, /MODEL_MAX_TOKENS to a whole number/],
  [{ MODEL_TIMEOUT_SECONDS: "0" }, /MODEL_TIMEOUT_SECONDS to a whole number/],
  [{ CHEAP_MODEL: "anthropic/any" }, /Set ANTHROPIC_API_KEY/],
  [{ CHEAP_MODEL: "nobody/any" }, /provider that Mastra does not know/],
])("refuses %j before any call", (settings, message) => {
  const live = { LIVE_MODEL: "true", OPENAI_API_KEY: key };
  expect(() => createServices({ ...live, ...settings })).toThrow(message);
});

it.each([
  [{ CHEAP_MODEL: "openai/gpt-4o" }, "gpt-4o"],
  [{ CHEAP_MODEL: "openai/oss", OPENAI_BASE_URL: "http://models.invalid/v1" }, "openai/oss"],
])("with %j, asks for the model %s", (settings, modelId) => {
  const { models } = createServices({ LIVE_MODEL: "true", OPENAI_API_KEY: key, ...settings });
  expect(models.cheap).toMatchObject({ modelId });
});
