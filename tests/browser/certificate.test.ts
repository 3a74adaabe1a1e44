import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { lightDisguises } from "../../bench/copying/disguises.ts";
import { pickFiles } from "../../src/course/course.ts";
import {
  button,
  classroomHost,
  course,
  downloadedZip,
  eventually,
  expectAccessible,
  firstStage,
  importZip,
  openStage,
  ownSolutions,
  runTests,
  setCode,
  useSite,
  workshop,
} from "./support/index.ts";

// A certificate runs every stage. On plain HTTP, browsers withhold much of their API from them.
const site = useSite({ host: classroomHost, types: false });
const slow = { timeout: 600_000 };

async function claim(page: Page, name: string) {
  await page.goto("certificate/");
  await page.getByLabel("Your name").fill(name);
  await button(page, "Check my work").click();
  return page.locator("main [role=status] :is(.good, .warn)").textContent(slow);
}

test("own code earns a printable certificate, whose hash the grader confirms", slow, async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await importZip(page, ownSolutions());
  expect(await claim(page, "Zoë <b>O'Neil</b>")).toContain(
    "Every stage on your certificate passed",
  );

  expect(await page.evaluate(() => isSecureContext)).toBe(false);

  const certificate = page.frameLocator("iframe").locator("main");
  for (const { title } of course.stages) expect(await certificate.textContent()).toContain(title);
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

  // It outlives a correction, a reload and later edits, and its hand-in still matches it.
  await page.context().route("**/worker.js", (route) => route.abort());
  await page.getByLabel("Your name").fill("Zoë O'Neill");
  await button(page, "Check my work").click();
  await eventually(() => certificate.locator(".name").textContent()).toBe("Zoë O'Neill");
  await page.getByText("Every stage on your certificate passed").waitFor();
  await openStage(page, firstStage.id);
  await setCode(page, "// Edited afterwards");
  await page.goto("certificate/");
  await page.getByText("Your code has changed since").waitFor();
  expect(await certificate.locator(".name").textContent()).toBe("Zoë O'Neill");
  const later = await downloadedZip(page, () => button(page, "Download the hand-in").click());
  expect(later.files).toEqual(zip.files);
});

test("one part earns a certificate that names it, while another is unfinished", slow, async () => {
  const [, part] = course.manifest.parts;
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await importZip(page, ownSolutions(course.stages.filter(({ partId }) => partId === part.id)));
  await setCode(page, "// Begun");
  expect(await claim(page, "Sam")).toContain("To add to it: Pass stages 01, 02");
  const certificate = await page.frameLocator("iframe").locator("main").textContent();
  expect(certificate).toContain(`Part 2: ${part.title}`);
  expect(certificate).not.toContain(firstStage.title);
});

test("the course's solution, even in disguise, and unfinished stages earn none", slow, async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await importZip(
    page,
    lightDisguises["all four"](pickFiles(course.solutions, firstStage.files), 1),
  );
  await runTests(page);
  await page.getByText("This is the course's solution").waitFor();
  const refusal = await claim(page, "Sam");
  expect(refusal).toContain("with your own in stage 01.");
  expect(refusal).toContain("Pass stages 02, 03");
  expect(await page.locator("iframe").count()).toBe(0);
});
