// What Chromium's renderers use. A tab's workers are threads of its renderer, so they are included.
import usageOf from "pidusage";
import type { Browser } from "playwright-core";

export interface Renderers {
  processorMs(): Promise<number>;
  /** Of the largest, which is the open tab's. */
  residentBytes(): Promise<number>;
}

export async function watchRenderers(browser: Browser): Promise<Renderers> {
  const session = await browser.newBrowserCDPSession();
  async function list(): Promise<{ id: number; cpuTime: number }[]> {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer");
  }
  return {
    processorMs: async () => (await list()).reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0),
    async residentBytes() {
      const usage = await usageOf((await list()).map(({ id }) => id));
      return Math.max(...Object.values(usage).map(({ memory }) => memory));
    },
  };
}
