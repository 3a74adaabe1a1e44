import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { startWorkshop } from "../support/cli.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { startLlamaServer } from "../support/llama-server.ts";
import { smallSite } from "../support/room.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace, scriptArguments } from "./support/workspace.ts";

const cwd = installWorkspace(scratchFolders()({}));

test("a workspace with the printed .env reaches llama.cpp through the room, within its cap", async () => {
  const key = "made-up-llama-key";
  const llama = await startLlamaServer(["--api-key", key]);
  onTestFinished(llama.stop);
  const site = smallSite();
  const { output, printed } = startWorkshop(
    ["serve", "--port", "0", "--site", site, "--room", "--share-model"],
    {
      cwd: site,
      env: {
        OPENAI_BASE_URL: llama.baseUrl,
        OPENAI_API_KEY: key,
        CHEAP_MODEL: "",
        STRONG_MODEL: "",
      },
    },
  );
  await printed("Ctrl+C");
  const lines = [...output.stdout.matchAll(/^ {2}(\w+)=(.*)$/gm)];
  writeFiles(cwd, { ".env": lines.map(([line]) => line).join("\n") });

  const meme = [...scriptArguments("meme"), "The printer jammed"];
  const { stdout } = await promisify(execFile)(process.execPath, meme, { cwd, env: bareEnv });
  expect(stdout).toMatch(/\.png/);
  expect(llama.log()).toContain("processing task");

  const settings = Object.fromEntries(lines.map(([, name, value]) => [name, value]));
  const reply = await fetch(`${settings.OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      Authorization: `Bearer ${settings.OPENAI_API_KEY}`,
    },
    body: JSON.stringify({
      model: llama.model,
      messages: [{ role: "user", content: "Hello" }],
      max_completion_tokens: 1,
      stream: true,
    }),
  });
  expect(await reply.text()).toMatch(/"finish_reason":"length"[^]*"completion_tokens":1,/);
});
