// Spares a test the workers that it is not about, each of which costs a page seconds.
import type { BrowserContext } from "playwright-core";

/** A worker whose address matches never starts, as on a very slow network. */
function holdBack(pattern: string) {
  const silent = { postMessage() {}, terminate() {} };
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      String(url).match(pattern)
        ? Object.assign(new EventTarget(), silent)
        : new Real(url, options),
  });
}

export function holdBackTypes(context: BrowserContext) {
  return context.addInitScript(holdBack, "/types-worker");
}

export function holdBackSandboxes(context: BrowserContext) {
  return context.addInitScript(holdBack, "/worker.js$");
}

/** To run in a page. A spare sandbox then does nothing until it is given a run, and most never are. */
export function keepSparesIdle() {
  const { postMessage } = Worker.prototype;
  const held = new WeakMap<Worker, unknown[]>();
  Worker.prototype.postMessage = function (message, ...rest) {
    const earlier = held.get(this) ?? [];
    if (message?.type === "preload") {
      return void held.set(this, [...earlier, { ...message, solutions: undefined }]);
    }
    held.delete(this);
    for (const preload of earlier) postMessage.call(this, preload);
    postMessage.call(this, message, ...rest);
  };
}
