import { createWorkerHost, type Host } from "#engine/judging";
import { createWebContainerHost } from "#engine/webcontainer";
import { runtimeUrl } from "../lib/course-data.ts";
import { chosenHost, type HostName, whenRunning } from "../webcontainer/state.ts";

const hosts: Record<HostName, () => Host> = {
  worker: () => createWorkerHost(`${runtimeUrl}worker.js`),
  webcontainer: () => createWebContainerHost(whenRunning()),
};

let host: Host | undefined;

// A run that is waiting for the old host ends here.
chosenHost.subscribe(() => {
  host?.dispose();
  host = undefined;
});

/** Where this page runs tests. It is asked for anew before every run. */
export function currentHost(): Host {
  return (host ??= hosts[chosenHost.peek()]());
}
