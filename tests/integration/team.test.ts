// Stage 15 in a finished workspace: the evaluation's exit code, and the SDK's tracing.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bareEnv } from "../support/environment.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { installWorkspace, scriptArguments } from "./support/workspace.ts";

// Nothing leaves the machine: the script prints where the SDK tried to send its trace.
const traced = `
  globalThis.fetch = async (url) => (console.log(String(url)), new Response("{}"));
  const sdk = await import("@openai/agents");
  await sdk.withTrace("a run", async () => undefined);
  await sdk.getGlobalTraceProvider().forceFlush();`;

const cwd = installWorkspace(scratchFolders()({ "traced.mjs": traced }));
const node = (args, env = {}) =>
  spawnSync(process.execPath, args, { cwd, env: { ...bareEnv, ...env }, encoding: "utf8" });

it("team:eval exits with 0, and with 1 once a change makes an engine worse", () => {
  expect(node(scriptArguments("team:eval"))).toMatchObject({
    status: 0,
    stdout: "mastra: evidence 1.00, brevity 1.00\nopenai: evidence 1.00, brevity 1.00\n",
  });

  const tool = "src/mastra/tools/read-logs.ts";
  const source = readFileSync(join(cwd, tool), "utf8");
  const cut = source.replace("await fleet.readLogs(service)", "($&).slice(0, 2)");
  writeFiles(cwd, { [tool]: cut });
  expect(node(scriptArguments("team:eval"))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^mastra: evidence 0.67.*\nopenai: evidence 1.00/),
    stderr: expect.stringContaining("Worse: evidence"),
  });
});

describe("the OpenAI Agents SDK, given a key,", () => {
  const sentAfter = (...imports) =>
    node([...imports.map((it) => `--import=./${it}`), "traced.mjs"], { OPENAI_API_KEY: "key" });

  it("sends a trace when left to itself", () => {
    expect(sentAfter().stdout).toContain("/traces/ingest");
  });

  // Studio, Vitest and the npm scripts all start with the first. A bare script has only the second.
  it.each(["workshop/no-telemetry.ts", "src/oncall/sdk-model.ts"])(
    "sends none after %s",
    (file) => {
      expect(sentAfter(file)).toMatchObject({ status: 0, stdout: "" });
    },
  );
});
