import type { Host } from "../../../src/hosts/host.ts";
import { createWorkerHost } from "../../../src/hosts/worker/host.ts";
import { runtimeUrl } from "../lib/course-data.ts";

let host: Host | undefined;

/** Where this page runs tests. It is asked for anew before every run. */
export function currentHost(): Host {
  return (host ??= createWorkerHost(`${runtimeUrl}worker.js`));
}
