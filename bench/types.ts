// The editor's type checker, on a first visit to a Mastra stage.
import { openSite, openSolved } from "../scripts/drive/open-site.ts";
import { editor } from "../scripts/drive/workbench.ts";
import { findStage } from "../src/course/course.ts";
import { duration, type Section, size, sizeRow, timed, timeRow } from "./measure.ts";
import { watchRenderers } from "./renderers.ts";
import { course } from "./workspaces.ts";

/** Half of what the whole declarations took, with Brotli. */
const bytesTarget = 1.43e6;
/** Later stages import packages that this figure did not include. */
const lastWithTarget = 11;

export const types: Section = async function* () {
  await using site = await openSite();
  const renderers = await watchRenderers(site.browser);
  for (const stage of [4, 10, 15].map((number) => findStage(course, number))) {
    await using page = await site.newPage();
    // The first visit must not leave the types in the cache, nor a spare sandbox use the processor.
    await page.context().route(/\/(types|runtime)\//, (route) => route.abort());
    await openSolved(page, stage);
    await page.context().route("**/types/*", (route) => route.continue());
    const sizes: Promise<number>[] = [];
    page.context().on("requestfinished", (request) => {
      if (!request.url().includes("/types/")) return;
      sizes.push(request.sizes().then(({ responseBodySize }) => responseBodySize));
    });
    const typesSay = (text: RegExp): Promise<void> =>
      page.locator(".types-status").getByText(text).waitFor();

    const work = `Editor, first type check of ${stage.id}`;
    const before = await renderers.processorMs();
    yield await timeRow(work, 1, () =>
      timed(() =>
        editor(page)
          .press("ControlOrMeta+End")
          .then(() => typesSay(/^No type errors/)),
      ),
    );
    yield {
      work: `${work}, processor time`,
      ours: duration((await renderers.processorMs()) - before),
    };
    const bytes = (await Promise.all(sizes)).reduce((sum, count) => sum + count, 0);
    yield stage.number <= lastWithTarget
      ? sizeRow(`${work}, bytes`, bytes, bytesTarget)
      : { work: `${work}, bytes`, ours: size(bytes) };

    let mistakes = 0;
    yield await timeRow(`Editor, keystroke to type error, ${stage.id}`, 3, () =>
      timed(async () => {
        await page.keyboard.insertText(`\nexport const mistake${++mistakes}: number = "";`);
        await typesSay(new RegExp(`^${mistakes} type error`));
      }),
    );
  }
};
