import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { freePort } from "../integration/support/free-port.ts";
import { condaPaths, findProgram, installFromCondaForge } from "./conda.ts";
import { tinyModel } from "./tiny-model.ts";

const find = () => findProgram(["llama-server", ...condaPaths("llama.cpp", "llama-server")]);

function install() {
  installFromCondaForge("llama.cpp", "llama.cpp=*=cpu*");
  const found = find();
  if (found) return found;
  throw new Error("These tests need llama.cpp. Put llama-server on PATH, or install micromamba.");
}

/**
 * llama.cpp's own server on a loopback port, with the tiny model. `options` are more of its
 * command-line options, such as `["--api-key", "secret"]`. The first call may have to install it.
 */
export async function startLlamaServer(options: string[] = []) {
  const program = find() ?? install();
  const folder = mkdtempSync(join(tmpdir(), "workshop-llama-"));
  const model = "tiny";
  const modelFile = join(folder, `${model}.gguf`);
  writeFileSync(modelFile, tinyModel());

  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const server = spawn(program, [
    ...["--model", modelFile, "--alias", model, "--host", "127.0.0.1", "--port", String(port)],
    ...["--threads", "1", "--parallel", "1", "--no-webui", "--offline", ...options],
  ]);
  // A test that crashes must not leave it running.
  process.once("exit", () => server.kill("SIGKILL"));
  const closed = once(server, "close");
  let log = "";
  for (const output of [server.stdout, server.stderr]) output.on("data", (text) => (log += text));

  async function stop() {
    server.kill("SIGKILL");
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }

  const isReady = async () => (await fetch(`${origin}/health`).catch(() => undefined))?.ok;
  while (!(await isReady())) {
    if (server.exitCode !== null || server.signalCode !== null) {
      await stop();
      throw new Error(`llama-server did not start:\n${log}`);
    }
    await setTimeout(50);
  }
  return { origin, baseUrl: `${origin}/v1`, model, modelFile, log: () => log, stop };
}

export type LlamaServer = Awaited<ReturnType<typeof startLlamaServer>>;
