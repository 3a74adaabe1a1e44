// Work in the page that has no target, timed so that nothing is far out of line.
import { strToU8, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { openSite, type OpenSite, openSolved } from "../scripts/drive/open-site.ts";
import { runSample, showPlayground } from "../scripts/drive/playground.ts";
import { catchUp, chooseFromMenu, editor, runTests } from "../scripts/drive/workbench.ts";
import { type Files, findStage } from "../src/course/course.ts";
import { duration, type Row, type Section, timed, timeRow } from "./measure.ts";
import { course, learnerFiles, withHelpers } from "./workspaces.ts";

/** Only the page's own thread can be slowed. Its workers keep their speed. */
async function slowPage(site: OpenSite): Promise<Page> {
  const page = await site.newPage();
  const session = await page.context().newCDPSession(page);
  const bytesPerSecond = 5e6 / 8;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 40,
    downloadThroughput: bytesPerSecond,
    uploadThroughput: bytesPerSecond,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

async function* coldVisit(site: OpenSite, number: number): AsyncGenerator<Row> {
  await using page = await slowPage(site);
  const { id } = findStage(course, number);
  const startedAt = performance.now();
  const until = (what: string): Row => ({
    work: `A first visit to ${id} at 5 Mbit/s, CPU slowed 4x: until ${what}`,
    ours: duration(performance.now() - startedAt),
  });
  await page.goto(`stages/${id}/`, { waitUntil: "commit" });
  await page.getByRole("heading", { level: 1 }).waitFor();
  yield until("the lesson");
  await editor(page).waitFor();
  yield until("the editor");
  await catchUp(page);
  await runTests(page);
  yield until("a verdict");
}

async function* importAndExport(site: OpenSite, files: Files): AsyncGenerator<Row> {
  await using page = await site.newPage();
  await openSolved(page, findStage(course, 1));
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  await chooseFromMenu(page, "Import a zip");
  yield timeRow(`Import, ${entries.length} files`, 1, () =>
    timed(async () => {
      const zip = { name: "work.zip", mimeType: "application/zip", buffer };
      await page.locator("dialog input[type=file]").setInputFiles(zip);
      await page.getByRole("button", { name: /^Import \d+ files?$/ }).click();
      await page.locator("dialog[open]").waitFor({ state: "detached" });
    }),
  );
  yield timeRow(`Export, with those ${entries.length} files`, 1, () =>
    timed(() =>
      Promise.all([page.waitForEvent("download"), chooseFromMenu(page, "Download the workspace")]),
    ),
  );
}

export const page: Section = async function* ({ rounds }) {
  await using site = await openSite();
  for (const number of [1, 4]) yield* coldVisit(site, number);
  yield* importAndExport(site, learnerFiles());
  yield* importAndExport(site, withHelpers(learnerFiles(), 10));

  await using memes = await site.newPage();
  await openSolved(memes, findStage(course, 6));
  yield timeRow("Playground, opening stage 06's", 1, () => timed(() => showPlayground(memes)));
  yield timeRow("Playground, complaint to meme", rounds, () =>
    timed(() => runSample(memes, "Wi-Fi")),
  );
};
