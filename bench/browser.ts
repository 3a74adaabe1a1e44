import usageOf from "pidusage";
import type { CDPSession, Page } from "playwright-core";
import { openSite, type OpenSite, openSolved } from "../scripts/drive/open-site.ts";
import { selectStages } from "../src/cli/options.ts";
import { findStage, type Stage } from "../src/course/course.ts";
import { button, editor, openStage, runTests } from "../scripts/drive/workbench.ts";
import { medians, type Section, size, sizeRow, speedRow } from "./measure.ts";
import { vitestOn } from "./processes.ts";
import { course, loopTarget, newEdit, newWorkspace } from "./workspaces.ts";

/** Runs in the page, and marks it whenever a loaded spare worker is waiting. */
function markSpare(): void {
  const mark = (on: boolean): unknown => document.body.toggleAttribute("data-spare", on);
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        if (data.type === "preloaded" || data.type === "listed") mark(data.type === "preloaded");
      });
    }
  };
}

const spareLoaded = (page: Page): Promise<void> => page.locator("body[data-spare]").waitFor();

/** Runs in the page, so that driving the browser is not counted. */
async function clickToVerdict(run: HTMLElement): Promise<number> {
  const verdicts = (): RegExpExecArray[] =>
    [...document.querySelectorAll("[role=status]")]
      .map(({ textContent }) => /^(\d+) of (\d+) passed$/.exec(textContent))
      .filter((match) => match !== null);
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  let running = false;
  const observer = new MutationObserver(() => {
    const [verdict] = verdicts();
    if (!verdict) running = true;
    else if (running && verdict[1] === verdict[2]) resolve(performance.now() - startedAt);
    else if (running)
      reject(
        new Error(`${verdict[0]}. ${document.querySelector(".run-error")?.textContent ?? ""}`),
      );
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const startedAt = performance.now();
  run.click();
  return promise.finally(() => observer.disconnect());
}

/** Leaves out the editor's types, which load beside the tests and which no verdict waits for. */
async function pageWithoutTypes(site: OpenSite): Promise<Page> {
  const page = await site.newPage();
  await page.context().route("**/types/**", (route) => route.abort());
  return page;
}

async function openLoop(site: OpenSite, stage: Stage): Promise<Page> {
  const page = await site.newPage();
  await page.addInitScript(markSpare);
  await openSolved(page, stage);
  await runTests(page);
  await spareLoaded(page);
  return page;
}

async function editAndRun(page: Page, pauseMs: number): Promise<number> {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(newEdit());
  await page.waitForTimeout(pauseMs);
  const ms = await button(page, "Run tests").evaluate(clickToVerdict);
  await spareLoaded(page);
  return ms;
}

/** From the last keystroke to the click. The editor checks types meanwhile. */
const reachForButtonMs = 1000;

export const browser: Section = async function* ({ rounds, stage: chosen }) {
  await using site = await openSite();
  const workspace = newWorkspace();
  for (const stage of selectStages(course, chosen)) {
    await using page = await openLoop(site, stage);
    await editAndRun(page, 5000);
    const ours = (): Promise<number> => editAndRun(page, reachForButtonMs);
    const times = await medians(rounds, ours, vitestOn(workspace, stage));
    yield speedRow(`Browser, click to verdict, ${stage.id}`, times, loopTarget(stage));
  }
};

/** What comes over the wire, headers included, while `work` uses the page. */
async function bytesFor(page: Page, work: () => Promise<unknown>): Promise<Map<string, number>> {
  const sizes: Promise<[string, number]>[] = [];
  page.context().on("requestfinished", (request) => {
    const counted = request
      .sizes()
      .then(({ responseBodySize, responseHeadersSize }) => responseBodySize + responseHeadersSize);
    sizes.push(counted.then((count) => [request.url(), count]));
  });
  await work();
  // A file that is asked for twice comes from the cache the second time.
  const byUrl = new Map((await Promise.all(sizes)).reverse());
  await page.close();
  return byUrl;
}

const total = (sizes: Iterable<[string, number]>): number =>
  [...sizes].reduce((sum, [, count]) => sum + count, 0);

export const bytes: Section = async function* () {
  await using site = await openSite();
  // The page, its styles and its font, without the scripts and data of the workbench.
  const lessons: number[] = [];
  for (const { id } of course.stages) {
    const page = await site.newPage({ javaScriptEnabled: false });
    await page.route("**/data/**", (route) => route.abort());
    lessons.push(total(await bytesFor(page, () => page.goto(`stages/${id}/`))));
  }
  yield sizeRow("Bytes until the largest lesson is readable", Math.max(...lessons), 60e3);

  async function firstVerdict(number: number): Promise<Map<string, number>> {
    const page = await pageWithoutTypes(site);
    const stage = findStage(course, number);
    return bytesFor(page, async () => {
      await (number === 1 ? openStage(page, stage.id) : openSolved(page, stage));
      await runTests(page);
    });
  }
  const [first, fourth] = [await firstVerdict(1), await firstVerdict(4)];
  yield sizeRow("Bytes for stage 01's first verdict", total(first), 450e3);
  const added = [...fourth].filter(([url]) => !first.has(url));
  yield sizeRow("Bytes added for stage 04's first verdict", total(added), 2e6);
};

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
      await editAndRun(page, 0);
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
