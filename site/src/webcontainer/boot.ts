import apiKey from "@build/webcontainer-key.json";
import { configureAPIKey, WebContainer } from "@webcontainer/api";

const bootLimitSeconds = 60;
const greetingLimitSeconds = 15;

const blocked =
  "StackBlitz's servers did not answer. A firewall or a content blocker may be in the way.";
const tooSlow = `It was still starting after ${bootLimitSeconds} seconds. The connection may be too slow, or third-party cookies blocked.`;

function obstacle(): string | undefined {
  if (!isSecureContext) return "It needs HTTPS or localhost, and this page came over plain HTTP.";
  if (!crossOriginIsolated) {
    return "This page is not cross-origin isolated: its web server does not send the COOP and COEP headers.";
  }
  if (!navigator.onLine) return "You are offline, and it loads from StackBlitz's servers.";
}

/**
 * The API loads a hidden frame, and waits for ever for its greeting. A browser reports a blocked
 * frame as loaded, so a frame that has loaded and stays silent is the only sign.
 */
function watchForSilence(onSilence: () => void, signal: AbortSignal): void {
  const heardFrom = new Set<MessageEventSource | null>();
  addEventListener("message", ({ source }) => heardFrom.add(source), { signal });
  function onLoad({ target: frame }: Event): void {
    if (!(frame instanceof HTMLIFrameElement) || frame.allow !== "cross-origin-isolated") return;
    setTimeout(
      () => heardFrom.has(frame.contentWindow) || onSilence(),
      greetingLimitSeconds * 1000,
    );
  }
  document.addEventListener("load", onLoad, { capture: true, signal });
}

/** Boots a container from StackBlitz's servers, or rejects with the reason in a learner's terms. */
export function boot(): Promise<WebContainer> {
  const watching = new AbortController();
  return new Promise<WebContainer>((resolve, reject) => {
    const why = obstacle();
    if (why) throw new Error(why);
    watchForSilence(() => reject(new Error(blocked)), watching.signal);
    setTimeout(() => reject(new Error(tooSlow)), bootLimitSeconds * 1000);
    if (apiKey) configureAPIKey(apiKey);
    WebContainer.boot({ coep: "require-corp", workdirName: "workspace" }).then(resolve, reject);
  }).finally(() => watching.abort());
}
