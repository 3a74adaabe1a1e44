import { setTimeout } from "node:timers/promises";
import { openSite } from "../scripts/drive/open-site.ts";
import { findStage } from "../src/course/course.ts";
import { median, type Section, size, sizeRow } from "./measure.ts";
import { editAndRun, openLoop } from "./page-loop.ts";
import { watchRenderers } from "./renderers.ts";
import { course } from "./workspaces.ts";

const heaviestStage = 15;
const runs = 50;
const sampleEveryMs = 100;

/** No garbage collection is forced, since a learner's tab gets none. */
export const memory: Section = async function* () {
  await using site = await openSite();
  const stage = findStage(course, heaviestStage);
  const page = await site.newPage();
  await openLoop(page, stage);
  const renderers = await watchRenderers(site.browser);

  const peaks: number[] = [];
  for (let run = 0; run < runs; run++) {
    const running = editAndRun(page).then(() => "done");
    let peak = 0;
    do peak = Math.max(peak, await renderers.residentBytes());
    while ((await Promise.race([running, setTimeout(sampleEveryMs)])) !== "done");
    peaks.push(peak);
  }

  const work = `A tab's peak memory, with types, over ${runs} runs of ${stage.id}`;
  yield sizeRow(work, Math.max(...peaks), 500e6);
  yield {
    work: "The median peak of its last ten runs, against its first ten",
    ours: size(median(peaks.slice(-10))),
    baseline: size(median(peaks.slice(0, 10))),
  };
};
