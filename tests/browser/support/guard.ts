import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { startDeadEnd } from "./dead-end.ts";

const refusals = new WeakMap<BrowserContext, string[]>();

/** What the guard has stopped so far. */
export const refusedTo = (context: BrowserContext) => refusals.get(context)!;

/**
 * Opens a context that reaches only the site and the test's own `servers`. The test fails on a page
 * error, or on any other request that it does not answer itself with `route`. Those go to a proxy,
 * because a route for them would slow every request down and turn the cache off.
 */
export async function openGuarded(
  open: (options: BrowserContextOptions) => Promise<BrowserContext>,
  baseURL: string,
  servers: string[] = [],
) {
  const deadEnd = await startDeadEnd();
  const hosts = [baseURL, ...servers].map((url) => new URL(url).host);
  // Chromium sends nothing on loopback to a proxy unless told to.
  const bypass = ["<-loopback>", ...hosts].join();
  const context = await open({ baseURL, proxy: { server: `127.0.0.1:${deadEnd.port}`, bypass } });
  refusals.set(context, deadEnd.refused);
  const uncaught: string[] = [];
  context.setDefaultTimeout(60_000);
  // Chromium allows this unasked, but its headless shell does not. The decks keep the screen on.
  await context.grantPermissions(["screen-wake-lock"]);
  context.on("weberror", (event) => uncaught.push(event.error().stack || event.error().message));
  // Chromium's own requests are stopped too, but are no fault of the page's.
  const asked = new Set<string>();
  context.on("request", (request) => asked.add(new URL(request.url()).host));
  const isPages = (url: string) => [...asked].some((host) => host && url.includes(host));
  onTestFinished(async () => {
    await context.close();
    deadEnd.close();
    const refused = deadEnd.refused.filter(isPages);
    expect({ uncaught, refused }).toEqual({ uncaught: [], refused: [] });
  });
  return context;
}
