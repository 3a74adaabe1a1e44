// The test process inside a WebContainer. See wire.ts for how the page talks to it.
import { furnishProcess, reportFaultsOf } from "../node/seal.ts";
import { serveRequests } from "../runtime/serve.ts";
import { encodeLine, splitLines } from "./wire.ts";

// It is not sealed. A WebContainer's Node is JavaScript in this same realm, and needs its globals
// and `eval`. Nor is there anything to guard: the container is the learner's own.
const real = furnishProcess(undefined, { open: true });
const { stdin, stdout } = real;
const { readFileSync, rmSync } = real.getBuiltinModule("node:fs");
reportFaultsOf(real);
// As in a sealed realm, so that a failure inside a package is traced to the same line.
Error.stackTraceLimit = 40;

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
