import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { type Files, findStage } from "../../../src/course/course.ts";
import { listFiles, loadCourse, readCourseFile } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { chooseFromMenu, editor, openStage, setCode } from "../../../scripts/drive/workbench.ts";

export * from "../../../scripts/drive/workbench.ts";

export const course = loadCourse(packageRoot);

/** `expect.poll`, with patience for a busy machine. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });

/** The lines that the editor has drawn: all of a short file, the top of a long one. */
export async function shownCode(page: Page) {
  return (await editor(page).locator(".cm-line").allTextContents()).join("\n");
}

/** Opens the import dialog and chooses a zip of the files, which is not yet confirmed. */
export async function chooseZip(page: Page, contents: Files | Buffer) {
  const encode = ([path, text]: [string, string]) => [path, strToU8(text)];
  const buffer = Buffer.isBuffer(contents)
    ? contents
    : Buffer.from(zipSync(Object.fromEntries(Object.entries(contents).map(encode))));
  await chooseFromMenu(page, "Import a zip");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "work.zip", mimeType: "application/zip", buffer });
}

export async function importZip(page: Page, contents: Files | Buffer) {
  await chooseZip(page, contents);
  await page.getByRole("button", { name: /^Import \d+ files?$/ }).click();
}

/** Keeps the zip that `start` downloads until the test ends. */
export async function downloadedZip(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  const path = join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(path);
  const bytes = readFileSync(path);
  const entries = Object.entries(unzipSync(bytes)).map(([name, data]) => [name, strFromU8(data)]);
  return { path, bytes, files: Object.fromEntries(entries) as Files };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "workbench-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** How the stage rail describes a stage's progress, such as "Passed". */
export const progressLabel = (page: Page, id: string) =>
  page.locator(`li[data-stage="${id}"] [data-progress-label]`).textContent();

export const headline = (page: Page) => page.locator(".verdict [role=status]").textContent();

/** The learner's files, as a download has them. */
export async function savedFiles(page: Page) {
  return (await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"))).files;
}

/** The stages solved differently from the reference. */
export function ownSolutions(stages = course.stages): Files {
  const files: Files = {};
  for (const stage of stages) {
    const folder = join(packageRoot, "stages", stage.id, "alternative");
    for (const path of stage.files) files[path] = course.solutions[path]!;
    for (const path of listFiles(folder)) files[path] = readCourseFile(folder, path);
  }
  return files;
}

export const firstStage = findStage(course, 1);
export const firstFile = firstStage.files[0]!;
export const firstSolution = course.solutions[firstFile]!;

/** A new learner's page, with `code` in the first stage's file. */
export async function firstStageWith(site: { newPage(): Promise<Page> }, code: string) {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await setCode(page, code);
  return page;
}
