import usageOf from "pidusage";
import type { CDPSession } from "playwright-core";
import { openSite } from "../scripts/drive/open-site.ts";
import { findStage } from "../src/course/course.ts";
import { type Section, size } from "./measure.ts";
import { editAndRun, openLoop } from "./page-loop.ts";
import { course } from "./workspaces.ts";

/** Most of a tab's garbage is the type checker's, which `page.requestGC()` does not reach. */
async function collectWorkersGarbage(session: CDPSession): Promise<void> {
  const { targetInfos } = await session.send("Target.getTargets");
  for (const { targetId } of targetInfos.filter(({ type }) => type === "worker")) {
    const { sessionId } = await session.send("Target.attachToTarget", { targetId });
    const { promise: collected, resolve } = Promise.withResolvers<void>();
    session.on("Target.receivedMessageFromTarget", (reply) => {
      if (reply.sessionId === sessionId && JSON.parse(reply.message).id === 1) resolve();
    });
    const message = JSON.stringify({ id: 1, method: "HeapProfiler.collectGarbage" });
    await session.send("Target.sendMessageToTarget", { sessionId, message });
    await collected;
    await session.send("Target.detachFromTarget", { sessionId });
  }
}

export const memory: Section = async function* () {
  await using site = await openSite();
  const page = await openLoop(site, findStage(course, 4));
  const session = await site.browser.newBrowserCDPSession();
  let peak = 0;

  async function residentMemory(): Promise<number> {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
    return Math.max(...Object.values(await usageOf(renderers)).map(({ memory }) => memory));
  }

  async function memoryAfter(runs: number): Promise<number> {
    for (let run = 0; run < runs; run++) {
      await editAndRun(page);
      peak = Math.max(peak, await residentMemory());
    }
    await page.waitForTimeout(3000);
    await page.requestGC();
    await collectWorkersGarbage(session);
    await page.waitForTimeout(3000);
    return residentMemory();
  }

  const [early, late] = [await memoryAfter(10), await memoryAfter(190)];
  yield {
    work: "The tab's memory after 200 runs of stage 04, against 10",
    ours: size(late),
    baseline: size(early),
    ratio: `${(late / early).toFixed(2)}x the memory`,
    target: "1.2x",
    met: late <= 1.2 * early,
  };
  yield { work: "The same tab at its highest, garbage included", ours: size(peak) };
};
