// The test process inside a WebContainer. See wire.ts for how the page talks to it.
import { furnishProcess, lockProcess } from "../node/seal.ts";
import { serveRequests } from "../runtime/serve.ts";
import { encodeLine, splitLines } from "./wire.ts";

// Taken before sealing, since Node makes these streams on first use.
const { stdin, stdout } = globalThis.process;
const { readFileSync, rmSync } = globalThis.process.getBuiltinModule("node:fs");
const { Atomics } = globalThis;
const real = furnishProcess();
lockProcess(real);
// A WebContainer's Node is itself JavaScript, and makes its blocking calls on shared memory.
Object.assign(globalThis, { Atomics });

// The line break ends any echo that is half printed.
const serve = serveRequests((message) => stdout.write(`\n${encodeLine(message)}`));

function takeRequest(path: string): void {
  if (!path) return;
  const text = readFileSync(path, "utf8");
  rmSync(path);
  serve(JSON.parse(text));
}

stdin.setEncoding("utf8").on("data", splitLines(takeRequest));
stdin.on("end", () => real.exit());
