import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { listFiles, readCourseFile } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import {
  button,
  course,
  downloadedZip,
  expectAccessible,
  firstStage,
  importZip,
  openStage,
  takeSolution,
  useSite,
  workshop,
} from "./support/index.ts";

const site = useSite({ types: false });
const slow = { timeout: 600_000 };

/** The whole course, solved differently from the reference. */
const ownWork = { ...course.solutions };
for (const { id } of course.stages) {
  const folder = join(packageRoot, "stages", id, "alternative");
  for (const path of listFiles(folder)) ownWork[path] = readCourseFile(folder, path);
}

async function claim(page: Page, name: string) {
  await page.goto("certificate/");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Check my work").click();
  return page.locator("main [role=status] :is(.good, .warn)").textContent(slow);
}

test("own code earns a printable certificate, whose hash the grader confirms", slow, async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await importZip(page, ownWork);
  expect(await claim(page, "Zoë <b>O'Neil</b>")).toContain("Every stage passed");

  const certificate = page.frameLocator("iframe").locator("main");
  expect(await certificate.locator(".name").textContent()).toBe("Zoë <b>O'Neil</b>");
  expect(await certificate.textContent()).toContain("self-attested");
  const zip = await downloadedZip(page, () => button(page, "Download the hand-in").click());
  const { stdout } = await workshop("grade", zip.path, "--stage", "1", "--json");
  expect(await certificate.textContent()).toContain(JSON.parse(stdout).codeHash);

  await page.locator("iframe").evaluate((frame: HTMLIFrameElement) => {
    frame.contentWindow!.print = () => void (frame.dataset.printed = "yes");
  });
  await button(page, "Print, or save as PDF").click();
  expect(await page.locator("iframe").getAttribute("data-printed")).toBe("yes");
  await expectAccessible(page);
});

test("the course's solution and unfinished stages earn none", slow, async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await takeSolution(page);
  const refusal = await claim(page, "Sam");
  expect(refusal).toContain("with your own in stage 01.");
  expect(refusal).toContain("Pass stages 02, 03");
  expect(await page.locator("iframe").count()).toBe(0);
});
