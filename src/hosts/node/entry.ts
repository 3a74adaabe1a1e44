import { serveRequests } from "../runtime/serve.ts";
import { loadAhead } from "./load-ahead.ts";
import { watchdogScript } from "./scripts.ts";
import { furnishProcess, lockProcess } from "./seal.ts";

// The sandbox starts in its own folder.
const parent = furnishProcess(({ pathname }) => `.${pathname}`);

function serve(ownGlobals?: string[]): void {
  const { Worker } = parent.getBuiltinModule("node:worker_threads");
  new Worker(`./${watchdogScript}`).unref();
  lockProcess(parent, ownGlobals);
  const send = parent.send?.bind(parent);
  parent.on(
    "message",
    serveRequests((message) => send?.(message)),
  );
  parent.on("disconnect", () => parent.exit());
}

if (parent.getBuiltinModule("node:v8").startupSnapshot.isBuildingSnapshot()) {
  loadAhead(parent, serve);
} else {
  serve();
}
