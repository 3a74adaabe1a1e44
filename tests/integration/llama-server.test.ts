// Stages 05 to 10 against llama.cpp's own server. The tiny model says "ok" unless a grammar binds
// it, so a valid reply here shows that the schema got through.
import { execFile } from "node:child_process";
import { Agent } from "@mastra/core/agent";
import { noopLogger } from "@mastra/core/logger";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createMemeAgent } from "../../solutions/src/memes/agent.ts";
import { askOnce } from "../../solutions/src/memes/ask.ts";
import { chat } from "../../solutions/src/memes/chat.ts";
import { createMemeWorkflow } from "../../solutions/src/memes/workflow.ts";
import { createExtractor } from "../../solutions/src/owners/extractor.ts";
import { createExtractors } from "../../solutions/src/owners/extractors.ts";
import { createImportWorkflow } from "../../solutions/src/owners/import/workflow.ts";
import { openRecords } from "../../solutions/src/owners/records.ts";
import { signIn } from "../../solutions/src/owners/session.ts";
import { createServices } from "../../solutions/src/services.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { type LlamaServer, startLlamaServer } from "../support/llama-server.ts";
import { passingTo, startModelServer } from "../support/model-server.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace, scriptArguments } from "./support/workspace.ts";

const cwd = installWorkspace(scratchFolders()({}));
let llama: LlamaServer;

beforeAll(async () => {
  llama = await startLlamaServer();
  return llama.stop;
}, 600_000);

const servicesAt = ({ baseUrl } = llama, settings = {}) =>
  createServices({
    LIVE_MODEL: "true",
    OPENAI_BASE_URL: baseUrl,
    CHEAP_MODEL: "tiny",
    ...settings,
  });

function agentOn(model) {
  const agent = new Agent({ id: "plain", name: "Plain", instructions: "Answer.", model });
  agent.__setLogger(noopLogger);
  return agent;
}

async function inFront(answer) {
  const server = await startModelServer(answer);
  onTestFinished(server.stop);
  return server;
}

function npmRun(script, args, { baseUrl } = llama) {
  writeFiles(cwd, { ".env": `LIVE_MODEL=true\nOPENAI_BASE_URL=${baseUrl}\n` });
  return new Promise((resolve) => {
    const command = [...scriptArguments(script), ...args];
    const child = execFile(process.execPath, command, { cwd, env: bareEnv }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

async function importDocuments(model) {
  const records = await openRecords(":memory:");
  const extractors = createExtractors(model);
  for (const { agent } of Object.values(extractors)) agent.__setLogger(noopLogger);
  const workflow = createImportWorkflow({ records, extractors });
  const storage = new LibSQLStore({ id: "runs", url: ":memory:" });
  const mastra = new Mastra({ workflows: { workflow }, storage, logger: false });
  const run = await mastra.getWorkflow("workflow").createRun();
  const { result } = await run.start({ inputData: {}, requestContext: signIn("priya") });
  const snapshot = await workflow.getWorkflowRunById(run.runId);
  return { ...result, stored: JSON.stringify([snapshot, await records.listDocuments("priya")]) };
}

it.each([
  ["a number's bounds", z.number().int().min(3).max(5), 3],
  ["a list's length", z.array(z.string()).length(2), ["ok", "ok"]],
  ["a short string", z.string().max(1), "o"],
  ["a long string", z.string().max(5000), "ok"],
  ["digits", z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/), "1111-11"],
  ["shorthands in a class", z.string().regex(/^[\d\-.]{2}\s\w\/\.$/), "11 t/."],
  ["a date", z.iso.date(), expect.stringMatching(/^\d{4}-\d\d-\d\d$/)],
  ["a pattern with no anchors", z.string().regex(/k/), "ok"],
  ["a pattern that could end the string", z.string().regex(/^o.+$/), "ok"],
  ["a pattern that looks ahead", z.string().regex(/^(?=o)\S+$/), "ok"],
  ["a field called pattern", z.object({ pattern: z.string() }), { pattern: "ok" }],
])("stage 05 gets a valid reply at once, with %s", async (_name, field, value) => {
  const agent = agentOn(servicesAt().models.cheap);
  const attempt = await askOnce(agent, "Hello", z.object({ field }));
  expect(attempt).toEqual({ status: "valid", value: { field: value } });
});

it("stage 05 says that a reply met the limit on tokens", async () => {
  const { models } = servicesAt(llama, { MODEL_MAX_TOKENS: "20" });
  for (const model of [models.cheap, models.strong]) {
    const endless = z.object({ essay: z.string().min(500) });
    await expect(askOnce(agentOn(model), "Hello", endless)).rejects.toThrow(/truncated.* 20,/);
  }
});

it("a provider/model name gets a reply through Mastra's router", async () => {
  vi.stubEnv("LMSTUDIO_BASE_URL", llama.baseUrl);
  onTestFinished(() => void vi.unstubAllEnvs());
  const names = { CHEAP_MODEL: "lmstudio/tiny", STRONG_MODEL: "lmstudio/tiny" };
  const { models } = createServices({ LIVE_MODEL: "true", LMSTUDIO_API_KEY: "none", ...names });
  const agent = agentOn(models.cheap);
  const attempt = await askOnce(agent, "Hello", z.object({ safe: z.boolean() }));
  expect(attempt).toEqual({ status: "valid", value: { safe: true } });
  expect(await (await agent.stream("Hello")).text).toBe("ok");
});

it("stage 06 makes a meme, from a workspace", async () => {
  expect(await npmRun("meme", ["Conference Wi-Fi sucks"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^( {2}ok\n)+Saved/),
    stderr: "",
  });
});

it("stage 07 chats, remembers, and runs its workflow as a tool", async () => {
  let turns = 0;
  // The tiny model calls a tool only when it must.
  const force = (body) =>
    body.tools && ++turns === 2 ? { ...body, tool_choice: "required" } : body;
  const server = await inFront(passingTo(llama.baseUrl, force));
  const services = servicesAt(server);
  const agent = createMemeAgent({
    model: services.models.cheap,
    workflow: createMemeWorkflow(services),
    storage: new LibSQLStore({ id: "threads", url: ":memory:" }),
  });
  const say = (text) => chat(agent, { userId: "ada", threadId: "general", text });
  expect(await say("Good morning")).toEqual({ text: "ok", memes: [], failures: [] });
  expect(await say("The printer jammed")).toMatchObject({ memes: [{}], failures: [] });
  expect(JSON.stringify(server.bodies.at(-1).messages)).toMatch(/Good morning.*imageUrl/);
});

const statement = { kind: "statement", unitId: "ok", month: "1111-11" };

it("stage 08 extracts in one request, whether the tool is required or named", async () => {
  const server = await inFront(passingTo(llama.baseUrl));
  const { agent, extract } = createExtractor("statement", servicesAt(server).models.cheap);
  expect(await extract("A statement")).toMatchObject(statement);
  const toolChoice = { type: "tool", toolName: "submit" };
  const named = await agent.stream("A statement", { toolChoice, maxSteps: 1 });
  expect(await named.toolCalls).toMatchObject([{ payload: { args: { month: "1111-11" } } }]);
  expect(server.bodies).toHaveLength(2);
});

it("stage 08 extracts from a server that ignores tool_choice, as Ollama does", async () => {
  const ignoring = (body) => ({ ...body, tool_choice: undefined });
  const server = await inFront(passingTo(llama.baseUrl, ignoring));
  const { extract } = createExtractor("statement", servicesAt(server).models.cheap);
  expect(await extract("The first")).toMatchObject(statement);
  expect(await extract("The second")).toMatchObject(statement);
  expect(server.bodies.map((body) => "response_format" in body)).toEqual([false, true, true]);
});

it("stage 09 turns down what the model made up", async () => {
  const { imported, failed } = await importDocuments(servicesAt().models.cheap);
  expect(imported).toEqual([]);
  expect(failed.map(({ reason }) => reason)).toContain("ok is not one of this owner's units.");
});

it("stage 09 stores the cause of a 401, and nothing of the key", async () => {
  const error = { message: "Incorrect API key provided: zq7K***Xw41" };
  const server = await inFront((response) =>
    response.writeHead(401).end(JSON.stringify({ error })),
  );
  const { models } = servicesAt(server, { OPENAI_API_KEY: "zq7Kp2-made-up-9fXw41" });
  const { stored } = await importDocuments(models.cheap);
  expect(stored).toContain("did not accept the key");
  expect(stored).not.toMatch(/zq7K|Xw41/);
});

it("stage 10 has the judge score every reply, from a workspace", async () => {
  const { code, stdout, stderr } = await npmRun("evals", []);
  expect([code, stderr]).toEqual([0, ""]);
  // Of the three verdicts, it is "off-topic" that starts like "ok".
  expect(stdout.match(/relevance 0\.00 \(0 of 4 failed\)/g)).toHaveLength(2);
});

it("stage 10 counts a judge's failure, and gives its reason", async () => {
  const pass = passingTo(llama.baseUrl);
  const server = await inFront((response, body) =>
    body.response_format ? response.writeHead(500).end("out of memory") : pass(response, body),
  );
  const { code, stdout, stderr } = await npmRun("evals", [], server);
  expect(stdout).toContain("relevance none (4 of 4 failed)");
  expect(stderr).toMatch(/The relevance scorer failed: .*HTTP 500.*out of memory/);
  expect(code).toBe(1);
});
