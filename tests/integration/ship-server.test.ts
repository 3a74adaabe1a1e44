import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { beforeAll, expect, it, vi } from "vitest";
import { createClient } from "../../solutions/workshop/mcp-client.ts";
import type { Order } from "../../solutions/src/ship/orders.ts";
import { runRemoteWorkflow } from "../../solutions/src/ship/remote.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { freePort } from "./support/free-port.ts";
import { runScript, scratchFolder } from "./support/ship.ts";
import { scriptArguments } from "./support/workspace.ts";

const TOKENS = { priya: "made-up-token-for-priya-0001", tobias: "made-up-token-for-tobias-002" };
const cwd = scratchFolder();
let baseUrl = "";
let order: Order;

async function build() {
  for (const name of ["src", "workshop", "package.json", "tsconfig.json"]) {
    cpSync(join(packageRoot, "solutions", name), join(cwd, name), { recursive: true });
  }
  symlinkSync(join(packageRoot, "node_modules"), join(cwd, "node_modules"), "junction");
  // With no npm on its PATH and no sockets, a build that wanted the network would fail.
  const env = { PATH: "", HOME: cwd, LOCALAPPDATA: cwd };
  const noSockets = new URL("support/no-sockets.ts", import.meta.url).href;
  const args = ["--import", noSockets, ...scriptArguments("ship:build")];
  await promisify(execFile)(process.execPath, args, { cwd, env });
}

async function orderOverMcp(token: string) {
  const client = createClient(() => ({ action: "accept", content: { date: "2027-03-01" } }));
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL("/api/mcp/orders/mcp", baseUrl), { requestInit }),
  );
  const input = { service: "lock-change", unitId: "lantern-1" };
  return client.callTool({ name: "order_service", arguments: input }).finally(() => client.close());
}

function post(path: string, token: string, body: object) {
  return fetch(baseUrl + path, {
    method: "POST",
    headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
    body: JSON.stringify(body),
  });
}

const reportFor = (token: string) =>
  runRemoteWorkflow({ baseUrl, token, workflowId: "order-report", inputData: {}, fetch });

beforeAll(build, 600_000);

beforeAll(async () => {
  const port = await freePort();
  baseUrl = `http://127.0.0.1:${port}`;
  const env = { PORT: String(port), API_TOKENS: `priya=${TOKENS.priya}, tobias=${TOKENS.tobias}` };
  const server = spawn(process.execPath, [".mastra/output/index.mjs"], { cwd, env });
  const exited = once(server, "exit");
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  const stop = async () => void (server.kill("SIGKILL") && (await exited));

  try {
    await vi.waitUntil(() => server.exitCode !== null || log.includes(String(port)), {
      timeout: 120_000,
    });
    expect(server.exitCode, log).toBeNull();
    order = (await orderOverMcp(TOKENS.priya)).structuredContent as Order;
  } catch (error) {
    await stop();
    throw error;
  }
  return stop;
});

it("takes an MCP order over HTTP for the token's owner, and no other", async () => {
  expect(order).toMatchObject({
    ownerId: "priya",
    date: "2027-03-01",
    status: "awaiting-approval",
  });
  expect(await orderOverMcp(TOKENS.tobias)).toMatchObject({ isError: true });
});

it("gives the cron command the waiting orders", async () => {
  const env = { SERVER_URL: `${baseUrl}/`, API_TOKEN: TOKENS.priya };
  const { code, stdout, stderr } = await runScript("ship-cron", [], { cwd, env });
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ orders: [order] });
});

it("makes the cron command fail on a wrong token", async () => {
  const env = { SERVER_URL: baseUrl, API_TOKEN: "not-a-token" };
  expect(await runScript("ship-cron", [], { cwd, env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("401"),
  });
});

it("reports for the token's owner, whoever the body names", async () => {
  const body = { inputData: {}, requestContext: { user: { id: "priya" } } };
  const response = await post("/api/workflows/order-report/start-async", TOKENS.tobias, body);
  expect(await response.json()).toMatchObject({ status: "success", result: { orders: [] } });
});

it("lets no token start or approve an order through Mastra's own routes", async () => {
  const approval = { step: "approval", resumeData: { approved: true } };
  const statuses = [
    await post(`/api/workflows/order/resume-async?runId=${order.orderId}`, TOKENS.priya, approval),
    await post("/api/workflows/order/start-async", TOKENS.priya, {
      inputData: { ...order, priceCents: 1 },
    }),
    await post("/api/mcp", TOKENS.priya, { jsonrpc: "2.0", id: 1, method: "tools/list" }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([403, 403, expect.toBeOneOf([403, 404])]);
  expect(await reportFor(TOKENS.priya)).toEqual({ orders: [order] });
});

it("keeps the rest of the instance closed, with a token or without", async () => {
  for (const path of ["agents/owner-assistant/generate", "workflows/meme/start-async"]) {
    const body = { messages: "Hello", inputData: {}, requestContext: { ownerId: "tobias" } };
    expect((await post(`/api/${path}`, TOKENS.priya, body)).status, path).toBe(403);
    expect((await post(`/api/${path}`, "", body)).status, path).toBe(401);
  }
  expect((await fetch(`${baseUrl}/api/observability/traces`)).status).toBe(401);
});

it("writes no token to the database", async () => {
  await reportFor(TOKENS.priya);
  const files = readdirSync(cwd).filter((name) => name.startsWith("orders.db"));
  const stored = files.map((name) => readFileSync(join(cwd, name), "latin1")).join("");
  expect(stored.includes(order.orderId)).toBe(true);
  expect(stored.includes(TOKENS.priya)).toBe(false);
});
