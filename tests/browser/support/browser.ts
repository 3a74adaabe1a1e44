import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
} from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchOptions } from "../../../scripts/drive/launch-options.ts";
import { builtSite, serveFolder } from "./server.ts";

export * from "../../../scripts/drive/launch-options.ts";

/** Fails the current test on a request to another origin, which is blocked, or on a page error. */
export async function guard(context: BrowserContext, siteUrl: string) {
  const { origin } = new URL(siteUrl);
  const faults: string[] = [];
  context.setDefaultTimeout(60_000);
  // Chromium allows this unasked, but its headless shell does not. The decks keep the screen on.
  await context.grantPermissions(["screen-wake-lock"]);
  context.on("weberror", (event) => {
    const { stack, message } = event.error();
    faults.push(`Uncaught: ${stack || message}`);
  });
  await context.route(
    (url) => url.protocol.startsWith("http") && url.origin !== origin,
    (route) => {
      faults.push(`Request to another origin: ${route.request().url()}`);
      return route.abort();
    },
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
}

/** Leaves the type checker's files loading for ever, as a very slow network would. */
export function holdBackTypes(context: BrowserContext) {
  return context.route("**/types/*", () => undefined);
}

/** The same for the workers that run tests, so that none takes processor time. */
export function holdBackSandboxes(context: BrowserContext) {
  return context.route("**/worker.js", () => undefined);
}

/** A spare sandbox then does nothing until it is given a run, and most never are. */
function keepSparesIdle() {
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

interface SiteOptions {
  folder?: string;
  base?: string;
  host?: string;
  /** Fills the folder before it is served. */
  build?: () => Promise<unknown>;
  /** False for tests that are not about types: loading them costs every page many seconds. */
  types?: boolean;
  /** True for tests of runs and verdicts. A spare's rehearsal costs every page seconds too. */
  rehearse?: boolean;
}

/** Serves a built site and launches Chromium, for the tests of one file. */
export function useSite({
  folder = builtSite,
  base = "/",
  host = "127.0.0.1",
  build,
  types = true,
  rehearse = false,
}: SiteOptions = {}) {
  let server: Awaited<ReturnType<typeof serveFolder>> | undefined;
  let browser: Browser | undefined;
  beforeAll(async () => {
    await build?.();
    server = await serveFolder(folder, base);
    const executablePath = process.env.WORKSHOP_HEADLESS_SHELL || launchOptions.executablePath;
    browser = await chromium.launch({ ...launchOptions, executablePath });
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  const url = (path = "") => `http://${host}:${server?.port}${base}${path}`;
  return {
    url,
    /** A page with empty storage, on which `goto` takes paths relative to the site. */
    async newPage(options: BrowserContextOptions = {}) {
      const viewport = { width: 1440, height: 900 };
      const context = await browser!.newContext({
        baseURL: url(),
        viewport,
        // With no graphics card, drawing an animation takes time from the tests.
        reducedMotion: "reduce",
        ...options,
      });
      await guard(context, options.baseURL ?? url());
      if (!types) await holdBackTypes(context);
      if (!rehearse) await context.addInitScript(keepSparesIdle);
      return context.newPage();
    },
  };
}
