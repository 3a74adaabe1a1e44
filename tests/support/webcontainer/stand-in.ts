// Stands in for a WebContainer: a real folder, and real processes on Node 22 without addons.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import type {
  FileSystemTree,
  FSWatchCallback,
  FSWatchOptions,
  WebContainerProcess,
} from "@webcontainer/api";
import { type FSWatcher, watch } from "chokidar";
import { type Container, runnerFolder } from "../../../src/hosts/webcontainer/container.ts";
import { evalLoader, writeAsFunctions } from "./through-eval.ts";

export interface StandIn extends Container {
  workdir: string;
  teardown(): Promise<void>;
}

async function writeTree(folder: string, tree: FileSystemTree): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, node] of Object.entries(tree)) {
    if ("directory" in node) await writeTree(join(folder, name), node.directory);
    else if ("contents" in node.file) await writeFile(join(folder, name), node.file.contents);
    else throw new Error("The stand-in mounts no links.");
  }
}

function killGroup({ pid, exitCode, signalCode }: ChildProcess): void {
  if (pid && exitCode === null && signalCode === null) process.kill(-pid, "SIGKILL");
}

/** Like a terminal, it echoes input, merges the two outputs and ends lines with CRLF. */
function behindTerminal(child: ChildProcess): WebContainerProcess {
  let show: (bytes: Buffer) => void = () => undefined;
  const output = new ReadableStream<string>({
    start(controller) {
      show = (bytes) => {
        // The real API also decodes each piece alone, wherever it happens to be cut.
        for (let at = 0; at < bytes.length; at += 1021) {
          controller.enqueue(bytes.toString("utf8", at, at + 1021).replaceAll("\n", "\r\n"));
        }
      };
    },
  });
  child.stdout?.on("data", show);
  child.stderr?.on("data", show);
  child.stdin?.on("error", () => undefined);
  return {
    output,
    input: new WritableStream({
      write(text) {
        const typed = Buffer.from(text.replaceAll("\r", "\n"));
        show(typed);
        child.stdin?.write(typed);
      },
    }),
    exit: once(child, "close").then(([code]) => code ?? 1),
    kill: () => killGroup(child),
    resize: () => undefined,
  };
}

/** `node` is the path of Node 22. */
export async function bootStandIn(node: string): Promise<StandIn> {
  const home = await mkdtemp(join(tmpdir(), "webcontainer-"));
  const workdir = join(home, "workspace");
  const functions = join(home, "functions");
  await mkdir(workdir);
  let converted: Promise<void> | undefined;
  const children: ChildProcess[] = [];
  const watchers: FSWatcher[] = [];
  // npm keeps this machine's registry and cache, and nothing else is passed on.
  const forNpm = Object.entries(process.env).filter(([name]) =>
    /^(HOME|NODE_EXTRA_CA_CERTS|npm_config_(registry|cache|userconfig)|\w+_proxy)$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(forNpm),
    PATH: dirname(node) + delimiter + process.env.PATH,
    NODE_OPTIONS: "--no-addons",
    PS1: "$ ",
  };

  /** The API's paths are relative to the working directory, even when they start with a slash. */
  function inWorkdir<Call extends (path: string, ...rest: never[]) => unknown>(call: Call): Call {
    return ((path, ...rest) => call(join(workdir, path), ...rest)) as Call;
  }

  return {
    workdir,
    mount: (tree) => writeTree(workdir, tree as FileSystemTree),
    async spawn(command: string, args?: unknown) {
      const [program, ...leading] = command === "jsh" ? ["sh", "-i", "+m"] : [node, "--no-addons"];
      const given: string[] = Array.isArray(args) ? args : [];
      if (given[0]?.startsWith(`${runnerFolder}/`)) {
        await (converted ??= writeAsFunctions(join(workdir, runnerFolder), functions));
        leading.push(evalLoader, functions);
      }
      const child = spawn(program!, [...leading, ...given], { cwd: workdir, env, detached: true });
      children.push(child);
      return behindTerminal(child);
    },
    fs: {
      mkdir: inWorkdir(mkdir) as Container["fs"]["mkdir"],
      readdir: inWorkdir(readdir),
      readFile: inWorkdir(readFile),
      rm: inWorkdir(rm),
      writeFile: inWorkdir(writeFile) as Container["fs"]["writeFile"],
      watch(path: string, _options?: FSWatchOptions | FSWatchCallback, listener?: FSWatchCallback) {
        // It reports the files that it starts with too, so that none is missed while it gets ready.
        const watcher = watch(".", { cwd: join(workdir, path), atomic: false });
        watcher.on("all", (event, name) =>
          listener?.(event === "change" ? "change" : "rename", name),
        );
        watchers.push(watcher);
        return watcher;
      },
    },
    async teardown() {
      // A process that is waiting for this must be among those killed.
      await converted;
      children.forEach(killGroup);
      await Promise.all(watchers.map((watcher) => watcher.close()));
      await rm(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
