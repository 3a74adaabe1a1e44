import type { Page } from "playwright-core";
import { openSite, type OpenSite, openSolved } from "../scripts/drive/open-site.ts";
import { openStage, runTests } from "../scripts/drive/workbench.ts";
import { findStage } from "../src/course/course.ts";
import { type Section, sizeRow } from "./measure.ts";
import { course } from "./workspaces.ts";

/** Leaves out the editor's types, which load beside the tests and which no verdict waits for. */
async function pageWithoutTypes(site: OpenSite): Promise<Page> {
  const page = await site.newPage();
  await page.context().route("**/types/**", (route) => route.abort());
  return page;
}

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
  for (const { number, id } of course.manifest.parts
    .at(-1)!
    .stages.map(({ id }) => findStage(course, id))) {
    const more = [...(await firstVerdict(number))].filter(([url]) => !fourth.has(url));
    yield sizeRow(`Bytes added to stage 04's for ${id}`, total(more), 1e6);
  }
};
