import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { listDecks, readSlides } from "../../src/slides/deck.ts";
import { readRunSheets } from "../../src/slides/run-sheets.ts";
import { startWorkshop, workshop } from "../support/cli.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { courseWithSlides, tinyDeck } from "../support/tiny-slides.ts";
import { classroomHost, useSite } from "./support/index.ts";
import { findLayoutFaults } from "./support/slides.ts";

const course = loadCourse(packageRoot);
const decks = listDecks(packageRoot, course).map((deck) => ({
  ...deck,
  slides: readSlides(packageRoot, deck),
}));
const part = decks[1];
const exercise = part.slides.find(({ settings }) => settings.layout === "exercise");
const sheets = readRunSheets(packageRoot, course);

const site = useSite({ host: classroomHost, types: false });
const scratch = scratchFolders();

/** The slide on show. The presenter's view has the next one too, after it. */
const slideOn = (page: Page, number: number) =>
  page.locator(`[data-slidev-no="${number}"]:visible:has(.slidev-layout)`).first();

test.each(decks)(
  "every slide of $id opens, fits, and has notes that follow its clicks",
  async ({ id, slides }) => {
    const page = await site.newPage();
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
    await page.goto(`slides/${id}/#/presenter/1`);
    await page.getByText(`/ ${slides.length}`, { exact: true }).waitFor();

    for (const { number } of slides) {
      await page.evaluate((to) => (location.hash = `#/presenter/${to}`), number);
      const slide = page.locator(
        `.grid-section.main [data-slidev-no="${number}"][data-slidev-clicks-total]`,
      );
      await slide.locator("h1").waitFor();
      await page.evaluate(() => document.fonts.ready);
      const where = `${id}, slide ${number}`;
      expect.soft(await slide.evaluate(findLayoutFaults), where).toEqual([]);

      const notes = page.locator(".grid-section.note .slidev-note");
      expect
        .soft(await notes.innerText(), where)
        .toMatch(/^Time: [\d.]+ min[^]{80,}They ask: .{9,}\s+Answer: .{9,}/);
      const marks = await notes.locator(".slidev-note-click-mark").count();
      expect.soft(marks, where).toBe(Number(await slide.getAttribute("data-slidev-clicks-total")));
    }
    expect(errors).toEqual([]);
  },
);

test("the layout check notices a slide with too much on it", async () => {
  const page = await site.newPage();
  await page.goto(`slides/${part.id}/#/${exercise.number}`);
  const slide = slideOn(page, exercise.number);
  await slide
    .locator("h1")
    .evaluate((heading) => (heading.textContent = "More words. ".repeat(60)));
  expect((await slide.evaluate(findLayoutFaults)).join()).toContain("Overflows");
});

test("the presenter's window drives the projector's: steps, run sheet and clock", async () => {
  const projector = await site.newPage();
  await projector.goto(`slides/${part.id}/`);
  await slideOn(projector, 1).waitFor();
  const presenter = await projector.context().newPage();
  const code = part.slides.find(({ settings }) => settings.code);
  await presenter.goto(`slides/${part.id}/#/presenter/${code.number}`);
  await slideOn(presenter, code.number).waitFor();
  await presenter.keyboard.press("Space");
  await slideOn(projector, code.number).locator(".slidev-code-dishonored").first().waitFor();
  const lit = await slideOn(projector, code.number)
    .locator(".line.highlighted")
    .first()
    .innerText();
  expect(lit).toContain(Object.keys(code.settings.steps)[0].split(" ... ")[0]);

  await presenter.goto(`slides/${part.id}/#/presenter/${exercise.number}`);
  const [controls, shown] = [
    slideOn(presenter, exercise.number),
    slideOn(projector, exercise.number),
  ];
  const clock = (text: string | RegExp) =>
    shown.getByRole("timer").filter({ hasText: text }).waitFor();
  await clock(`${exercise.stage.hours * 60}:00`);
  const sheet = sheets.at(-1);
  const minutes = sheet.days[0].slots.find(({ stage }) => stage?.id === exercise.stage.id).exercise;
  await controls.getByRole("button", { name: sheet.title }).click();
  await clock(`${minutes}:00`);
  await controls.getByRole("button", { name: "Start" }).click();
  await clock(new RegExp(`^${minutes - 1}:`));
  expect(await shown.innerText()).toContain(
    site.url(`stages/${exercise.stage.id}/`).replace("http://", ""),
  );
});

test("a lesson and its slides link to each other, and share light or dark", async () => {
  const page = await site.newPage({ colorScheme: "light" });
  const background = (selector: string) =>
    page.locator(selector).evaluate((element) => getComputedStyle(element).backgroundColor);
  const stage = course.stages.at(-1);
  await page.goto(`stages/${stage.id}/`);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  const dark = await background("body");
  await page.getByRole("link", { name: "Slides", exact: true }).click();
  await page.locator(".stage:visible").getByRole("heading", { name: stage.title }).waitFor();
  await page.keyboard.press("ArrowDown");
  expect(await background(".slidev-layout:visible:not(.stage)")).toBe(dark);

  const opened = page.context().waitForEvent("page");
  await page.getByRole("link", { name: `Lesson ${stage.number}` }).click();
  await (await opened).waitForURL(site.url(`stages/${stage.id}/`), { waitUntil: "commit" });
});

describe("under a base path", () => {
  const moved = useSite({ base: "/school/term-1/" });

  test("the same built deck loads, and links within that path", async () => {
    const page = await moved.newPage();
    await page.goto(`slides/${part.id}/#/${exercise.stage.id}`);
    const link = page.getByRole("link", { name: `Lesson ${exercise.stage.number}` });
    expect(await link.evaluate((a: HTMLAnchorElement) => a.href)).toBe(
      moved.url(`stages/${exercise.stage.id}/`),
    );
  });
});

test("the instructor's page leads to run sheets that end on time, and to each deck's notes", async () => {
  const page = await site.newPage();
  await page.goto("instructors/");
  const ends = await page.locator("tbody tr:last-child td:first-child").allInnerTexts();
  expect(ends).toEqual(["1:30", "13:00", "17:00", "17:00"]);
  const twoDays = await page.getByRole("region", { name: "Two days" }).innerText();
  for (const { id } of course.stages) expect(twoDays).toContain(`checkpoint/${id}`);

  await page.getByRole("link", { name: "Slides", exact: true }).first().click();
  await page.getByRole("link", { name: "Read with notes" }).first().click();
  await expect
    .poll(() => page.getByText("They ask:").count(), { timeout: 60_000 })
    .toBe(decks[0].slides.length);
});

describe("workshop slides", () => {
  test("--pdf writes one page for each slide", async () => {
    const out = join(scratch(), "new folder");
    const { code, stderr } = await workshop(["slides", "opening", "--pdf", out], {
      course: packageRoot,
    });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    const pdf = readFileSync(join(out, "opening.pdf"), "latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(decks[0].slides.length);
    expect(pdf).toContain("Bricolage");
    expect(pdf).not.toContain("slides.invalid");
  });

  test("says what is missing: a deck, any slides, a folder or Chromium", async () => {
    const [root, out] = [courseWithSlides(), join(scratch(), "pdf")];
    const results = await Promise.all([
      workshop(["slides", "advanced"], { course: root }),
      workshop(["slides"]),
      workshop(["slides", "--pdf", join(root, "course.json")], { course: root }),
      workshop(["slides", "--pdf", out], {
        course: root,
        env: { WORKSHOP_CHROMIUM: join(root, "none") },
      }),
    ]);
    expect(results).toMatchObject([
      { code: 2, stderr: expect.stringContaining("Choose from: basics") },
      { code: 2, stderr: expect.stringContaining("no slides") },
      { code: 2, stderr: expect.stringContaining("Give --pdf another") },
      { code: 2, stderr: expect.stringContaining("set WORKSHOP_CHROMIUM") },
    ]);
    expect(existsSync(out)).toBe(false);
  });

  test("follows edits to a deck and to its code, and outlives a mistake", async () => {
    const root = courseWithSlides();
    const { output, printed } = startWorkshop(["slides", "--port", "0"], { course: root });
    await printed("Ctrl+C");
    const page = await site.newPage({ baseURL: /http:\S+/.exec(output.stdout)[0] });
    await page.goto("#/3");
    await page.getByRole("heading", { name: "Two numbers" }).waitFor();

    writeFiles(root, { "slides/basics.md": tinyDeck.replace("isNaN: Check", "gone: Check") });
    await printed('no line with "gone"', "stderr");
    writeFiles(root, { "slides/basics.md": tinyDeck.replace("Two numbers", "A sum") });
    await page.getByRole("heading", { name: "A sum" }).waitFor();
    const add = readFileSync(join(root, "solutions/src/add.ts"), "utf8");
    writeFiles(root, { "solutions/src/add.ts": add.replace("Not a number", "No sum") });
    await page.getByText("No sum").waitFor();
  });
});
