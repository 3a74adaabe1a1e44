// Records the manifest's demos and the README's screenshots from real runs of the built site.
import { join } from "node:path";
import type { Page } from "playwright-core";
import sharp from "sharp";
import { findStage } from "../src/course/course.ts";
import { loadCourse, readCourseFile } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { writeOutput } from "../src/grading/write.ts";
import { openSite, openSolved } from "./drive/open-site.ts";
import { pressInPlayground, runSample, showPlayground } from "./drive/playground.ts";
import { button, openStage, runTests, setCode } from "./drive/workbench.ts";

const course = loadCourse(packageRoot);

/** Keeps what is on the screen now, for so many seconds. The last frame is the poster. */
type Hold = (seconds: number) => Promise<void>;

const first = findStage(course, 1);
const [firstFile = ""] = first.files;
const firstSolution = readCourseFile(packageRoot, `stages/${first.id}/alternative/${firstFile}`);

const demos: Record<string, (page: Page, hold: Hold) => Promise<void>> = {
  async "red-to-green"(page, hold) {
    await openStage(page, first.id);
    await hold(1.5);
    await runTests(page);
    await hold(2.5);
    await setCode(page, firstSolution);
    await hold(1.5);
    await runTests(page);
    await hold(3);
  },
  async "inspect-the-output"(page, hold) {
    await openSolved(page, findStage(course, 3));
    await showPlayground(page);
    await hold(1.5);
    await runSample(page, "A silent tool");
    await page.getByRole("heading", { name: "Result", exact: true }).scrollIntoViewIfNeeded();
    await hold(3);
    await runSample(page, "A flaky tool");
    await page.getByRole("heading", { name: "Review", exact: true }).scrollIntoViewIfNeeded();
    await hold(3);
  },
  async "suspend-and-resume"(page, hold) {
    await openSolved(page, findStage(course, 4));
    await showPlayground(page);
    await hold(1.5);
    await runSample(page, "A write");
    await hold(2.5);
    await page.reload();
    await hold(0.7);
    await showPlayground(page);
    await button(page, "Approve").scrollIntoViewIfNeeded();
    await hold(2);
    await pressInPlayground(page, "Approve");
    await hold(3);
  },
};

const screenshots: Record<string, (page: Page) => Promise<unknown>> = {
  async workbench(page) {
    await openStage(page, first.id);
    await setCode(page, firstSolution.replaceAll(".trim()", ""));
    await runTests(page);
  },
  async project(page) {
    await page.goto("project/");
    await pressInPlayground(page, "What is on the menu?");
  },
  async playground(page) {
    await openSolved(page, findStage(course, 7));
    await showPlayground(page);
    await pressInPlayground(page, "Conference Wi-Fi sucks");
  },
};

const save = async (path: string, image: ReturnType<typeof sharp>): Promise<void> =>
  writeOutput(join(packageRoot, path), await image.toBuffer());

await using site = await openSite();
for (const { id, recording, poster } of course.manifest.demos) {
  const play = demos[id];
  if (!play) throw new Error(`course.json has the demo "${id}". Add its steps to this script.`);
  await using page = await site.newPage({ viewport: { width: 1200, height: 800 } });
  const frames: Buffer[] = [];
  const delay: number[] = [];
  await play(page, async (seconds) => {
    frames.push(await page.locator("#workbench").screenshot({ animations: "disabled" }));
    delay.push(seconds * 1000);
  });
  await save(recording, sharp(frames, { join: { animated: true } }).webp({ delay }));
  await save(poster, sharp(frames.at(-1)).webp());
}
for (const [name, prepare] of Object.entries(screenshots)) {
  await using page = await site.newPage();
  await prepare(page);
  const picture = await page.screenshot({ animations: "disabled" });
  await save(`media/screenshots/${name}.webp`, sharp(picture).webp({ quality: 85 }));
}
