import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll } from "vitest";
import { launchOptions } from "../../../scripts/drive/launch-options.ts";
import { openGuarded } from "./guard.ts";
import { builtSite, serveFolder } from "./server.ts";
import { holdBackTypes, keepSparesIdle } from "./workers.ts";

export * from "../../../scripts/drive/launch-options.ts";

/** A test's workers end too soon to repay V8's optimisers, which take a sixth of its processor time. */
const quickEngine = [
  "--js-flags=--no-turbofan",
  "--liftoff-only",
  "--no-maglev-inlining",
  "--invocation-count-for-maglev=5000",
  "--min-semi-space-size=16",
  "--initial-old-space-size=256",
].join(" ");

interface SiteOptions {
  folder?: string;
  base?: string;
  host?: string;
  /** Fills the folder before it is served. */
  build?: () => Promise<unknown>;
  /** False for tests that are not about types: loading them costs every page many seconds. */
  types?: boolean;
  /** True for tests of runs and verdicts: the spare rehearses, and V8 is as a learner has it. */
  rehearse?: boolean;
}

interface PageOptions extends BrowserContextOptions {
  /** The addresses of the test's own servers that the page may reach. */
  servers?: string[];
}

/** A page in a browser of its own, which keeps its storage on disk in `profile`, and has no types. */
export async function pageWithProfile(profile: string, baseURL: string) {
  const args = launchOptions.args.filter((flag) => flag !== "--no-proxy-server");
  const open = (guard) =>
    chromium.launchPersistentContext(profile, { ...launchOptions, args, ...guard });
  const context = await openGuarded(open, baseURL);
  await holdBackTypes(context);
  return context.newPage();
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
    const args = [...launchOptions.args, ...(rehearse ? [] : [quickEngine])];
    browser = await chromium.launch({ executablePath, args });
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  const url = (path = "") => `http://${host}:${server?.port}${base}${path}`;
  return {
    url,
    /** A page with empty storage, on which `goto` takes paths relative to the site. */
    async newPage({ baseURL = url(), servers, ...options }: PageOptions = {}) {
      const viewport = { width: 1440, height: 900 };
      // With no graphics card, drawing an animation takes time from the tests.
      const settings = { viewport, reducedMotion: "reduce", ...options } as const;
      const open = (guard) => browser!.newContext({ ...settings, ...guard });
      const context = await openGuarded(open, baseURL, servers);
      if (!types) await holdBackTypes(context);
      if (!rehearse) await context.addInitScript(keepSparesIdle);
      return context.newPage();
    },
  };
}
