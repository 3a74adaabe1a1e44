import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { freePort } from "./support/free-port.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace, scriptArguments } from "./support/workspace.ts";

const scratch = scratchFolders();

/** Loaded by every process of Studio. It stops, and logs, a request to another machine. */
const guard = `const send = fetch;
globalThis.fetch = async (input, init) => {
  const url = new URL(input.url ?? input);
  if (url.hostname === "127.0.0.1") return send(input, init);
  console.log("Blocked " + url);
  throw new TypeError("fetch failed");
};`;
const NODE_OPTIONS = `--import=data:text/javascript;base64,${btoa(guard)}`;

/** Keeps `npm run dev` running, in a new workspace, for the tests of one group. */
function useStudio(stageNumber?: number, edit = (_folder: string) => {}) {
  const studio = {
    url: "",
    log: "",
    async api(path, body?) {
      const init = body && {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(body),
      };
      const response = await fetch(`${studio.url}/api/${path}`, init);
      const text = await response.text();
      expect(response.status, text).toBe(200);
      return JSON.parse(text);
    },
    list: async (kind) => Object.keys(await studio.api(kind)).sort(),
  };
  beforeAll(async () => {
    const port = await freePort();
    studio.url = `http://127.0.0.1:${port}`;
    const cwd = installWorkspace(scratch({ ".env": `PORT=${port}\n` }), stageNumber);
    edit(cwd);
    const child = spawn(process.execPath, scriptArguments("dev"), {
      cwd,
      env: { ...bareEnv, PATH: process.env.PATH, HOME: cwd, NODE_OPTIONS },
    });
    const exited = once(child, "exit");
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => (studio.log += text));
    const stop = async () => void (child.kill() && (await exited));
    try {
      const isUp = () => studio.log.includes(`${studio.url}/api`);
      await vi.waitUntil(() => isUp() || /^Node\.js v/m.test(studio.log), { timeout: 170_000 });
      expect(isUp(), studio.log).toBe(true);
    } catch (error) {
      await stop();
      throw error;
    }
    return stop;
  });
  return studio;
}

describe("Studio on the solution", () => {
  const studio = useStudio();

  it("serves its page offline, with every stage in it", async () => {
    expect(await (await fetch(studio.url)).text()).toContain("<title>Mastra Studio");
    expect(studio.log).toContain("Model: offline, rule-based. Imgflip: offline.");
    expect(studio.log).not.toContain("unfinished");
    // Studio also lists each agent's processors as a workflow.
    const workflows = await studio.list("workflows");
    expect(workflows.filter((id) => !id.endsWith("-processor"))).toEqual([
      "extract",
      "importDocuments",
      "meme",
      "order",
      "orderReport",
      "ticket",
    ]);
    expect(await studio.list("agents")).toEqual(
      expect.arrayContaining(["meme-agent", "oncall", "owner-assistant"]),
    );
  });

  it("answers from the runbooks of the team in the request context", async () => {
    const { text } = await studio.api("agents/runbook-agent/generate", {
      messages: "The disk is full. What do I do?",
      requestContext: { team: "payments" },
      memory: { thread: "tonight", resource: "chidi" },
    });
    expect(text).toMatch(/delete nothing.*\[disk-full\]/);
  });

  it("lets the lead delegate", async () => {
    const messages = "Why is checkout failing?";
    const { text } = await studio.api("agents/lead/generate", { messages });
    expect(text).toContain("pool exhausted");
  });

  it("restarts a service once that is approved", async () => {
    const messages = "Restart checkout";
    const { runId, suspendPayload } = await studio.api("agents/oncall/generate", { messages });
    expect(suspendPayload.args).toEqual({ service: "checkout" });
    const call = { runId, toolCallId: suspendPayload.toolCallId };
    const { text } = await studio.api("agents/oncall/approve-tool-call-generate", call);
    expect(text).toContain("restarted: checkout");
  });

  it("runs the meme workflow, and serves the picture", async () => {
    const inputData = { complaint: "Conference Wi-Fi sucks" };
    const { result } = await studio.api("workflows/meme/start-async", { inputData });
    expect(result.imageUrl).toContain(`${studio.url}/memes/`);
    const picture = await fetch(result.imageUrl);
    expect(picture.headers.get("content-type")).toBe("image/svg+xml");
    expect(await picture.text()).toContain("Wi-Fi");
  });

  it("chats to a meme, and keeps the thread", async () => {
    const memory = { thread: "general", resource: "zoe" };
    const say = async (messages) =>
      (await studio.api("agents/meme-agent/generate", { messages, memory })).text;
    expect(await say("The printer jammed again")).toContain(`![meme](${studio.url}/memes/`);
    expect(await say("What did I say?")).toContain("The printer jammed again");
    const { threads } = await studio.api("memory/threads?agentId=meme-agent&resourceId=zoe");
    expect(threads).toMatchObject([{ id: "general" }]);
  });

  it("stops a change at the approval", async () => {
    const inputData = { id: "T-1", message: "Update the workshop label" };
    expect(await studio.api("workflows/ticket/start-async", { inputData })).toMatchObject({
      status: "suspended",
    });
  });

  it("asks nothing of another machine, and lets its page ask nothing", async () => {
    await studio.api("agents/providers");
    const policy = (await fetch(studio.url)).headers.get("content-security-policy");
    expect(policy).toContain("connect-src 'self'");
    expect(studio.log).not.toContain("Blocked");
  });

  it("refuses a request from another site's page", async () => {
    const headers = { origin: "https://elsewhere.invalid" };
    expect((await fetch(`${studio.url}/api/agents`, { headers })).status).toBe(403);
  });
});

/** Does what the workspace's README says under "Add an agent of your own". */
function addOwnAgent(folder: string) {
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const index = read("src/mastra/index.ts").replace(/\/\/ Your own agent.*/, "myAgent,");
  writeFiles(folder, {
    "src/mastra/agents/my-agent.ts": /```ts\n([^]*?)```/.exec(read("README.md"))[1],
    "src/mastra/index.ts": `${index}import { myAgent } from "./agents/my-agent.ts";\n`,
  });
}

describe("Studio at the start of stage 06", () => {
  const studio = useStudio(6, addOwnAgent);

  it("runs the learner's own agent", async () => {
    expect(await studio.list("agents")).toEqual(["my-agent"]);
    const { text } = await studio.api("agents/my-agent/generate", { messages: "Hello" });
    expect(text).not.toBe("");
  });

  it("runs the finished stages, and names those that are still starters", async () => {
    expect(await studio.list("workflows")).toEqual(["extract", "ticket"]);
    const named = studio.log.match(/(?<=Stage )\d+(?= is unfinished)/g);
    expect(named.sort()).toEqual(["06", "07", "08", "09", "10", "11"]);
    const inputData = { complaint: "Conference Wi-Fi sucks" };
    const { result } = await studio.api("workflows/extract/start-async", { inputData });
    expect(result).toMatchObject({ mood: "frustrated", category: "technology" });
  });
});
