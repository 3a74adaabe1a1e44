import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import type { Stage } from "../../src/course/course.ts";
import { provideChromium } from "../browsers.ts";
import { launchOptions } from "./launch-options.ts";
import { catchUp, editor, openStage, takeSolution } from "./workbench.ts";
import { startWorkshop } from "./workshop.ts";

export interface OpenSite extends AsyncDisposable {
  browser: Browser;
  /** A page with empty storage and an empty cache. */
  newPage(options?: Parameters<Browser["newPage"]>[0]): Promise<Page>;
  /** An ordinary window. Unlike the private ones of `newPage`, it keeps compiled code on disk. */
  newProfile(): Promise<BrowserContext>;
}

/** The site as a `workshop` command serves it, in a Chromium that can reach nothing else. */
export async function openSite(command: string[] = ["serve"]): Promise<OpenSite> {
  await provideChromium();
  const server = startWorkshop([...command, "--port", "0"]);
  const baseURL = /http:\S+/
    .exec(await server.printed(/http:/))?.[0]
    .replace("localhost", "127.0.0.1");
  const executablePath = process.env.WORKSHOP_CHROMIUM;
  const browser = await chromium.launch({ ...launchOptions, executablePath });
  const usual = { baseURL, viewport: { width: 1440, height: 900 } };
  return {
    browser,
    newPage: (options) => browser.newPage({ ...usual, ...options }),
    // Given no folder, Playwright makes one and removes it afterwards.
    newProfile: () =>
      chromium.launchPersistentContext("", { ...launchOptions, executablePath, ...usual }),
    async [Symbol.asyncDispose]() {
      await browser.close();
      server.child.kill();
    },
  };
}

export async function openSolved(page: Page, stage: Stage): Promise<void> {
  await openStage(page, stage.id);
  await catchUp(page);
  await takeSolution(page);
  await page.reload();
  await editor(page).waitFor();
}
