import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extractText } from "unpdf";
import { describe, expect, test } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { startWorkshop, workshop } from "../support/cli.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { courseWithSlides, tinyDeck } from "../support/tiny-slides.ts";
import { classroomHost, course, useSite } from "./support/index.ts";
import { decks, exercisesOf, findLayoutFaults, sheets, slideOn } from "./support/slides.ts";

const part = decks[1];
const [exercise] = exercisesOf(part);

const site = useSite({ host: classroomHost, types: false });
const scratch = scratchFolders();

test.each(decks)(
  "every slide of $id opens, fits, and has notes that follow its clicks",
  async ({ id, slides, stages }) => {
    const page = await site.newPage();
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("response", (response) => response.status() >= 400 && errors.push(response.url()));
    await page.goto(`slides/${id}/#/presenter/1`);
    await page.getByText(`/ ${slides.length}`, { exact: true }).waitFor();

    for (const { number, stage, settings } of slides) {
      await page.evaluate((to) => (location.hash = `#/presenter/${to}`), number);
      const slide = page.locator(
        `.grid-section.main [data-slidev-no="${number}"][data-slidev-clicks-total]`,
      );
      await slide.locator("h1").waitFor();
      await page.evaluate(() => document.fonts.ready);
      const where = `${id}, slide ${number}`;
      expect.soft(await slide.evaluate(findLayoutFaults), where).toEqual([]);
      if (settings.layout === "exercise") {
        const offersCatchUp = /catch.up/i.test(await slide.innerText());
        expect.soft(offersCatchUp, where).toBe(stage.id !== stages[0].id);
      }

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
  expect(ends).toEqual(["1:30", "13:00", ...Array(5).fill("17:00")]);
  const threeDays = await page.getByRole("region", { name: "Three days" }).innerText();
  for (const { id } of course.stages) expect(threeDays).toContain(`checkpoint/${id}`);

  await page.getByRole("link", { name: "Slides", exact: true }).first().click();
  await page.getByRole("link", { name: "Read with notes" }).first().click();
  await expect
    .poll(() => page.getByText("They ask:").count(), { timeout: 60_000 })
    .toBe(decks[0].slides.length);
});

describe("workshop slides", () => {
  const pagesOf = async (path: string) =>
    (await extractText(new Uint8Array(readFileSync(path)))).text;

  test("--run-sheet prints that sheet's decks, slides, times and tasks, and --address a whole address", async () => {
    const out = scratch();
    const [sheet] = sheets;
    const args = ["--run-sheet", sheet.id, "--address", "192.0.2.7:4321/class"];
    const { code, stderr } = await workshop(["slides", "--pdf", out, ...args], {
      course: packageRoot,
    });
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(readdirSync(out)).toEqual(["memes.pdf", "opening.pdf"]);

    const optional = decks[0].slides.filter(({ settings }) => settings.optional);
    expect(optional).not.toEqual([]);
    expect(await pagesOf(join(out, "opening.pdf"))).toHaveLength(
      decks[0].slides.length - optional.length,
    );
    const pages = await pagesOf(join(out, "memes.pdf"));
    const slot = sheet.days[0].slots.find(({ stage }) => stage);
    const text = pages.find((page) => page.includes("Checkpoint branch"));
    expect(text).toContain(`${slot.exercise} min`);
    expect(text).toContain("use the hints");
    expect(text.replace(/\s/g, "")).toContain(`192.0.2.7:4321/class/stages/${slot.stage.id}/`);
    expect(text).not.toMatch(/Alone|Reset/);
  });

  test("a plain PDF gives every sheet's time and no half address, and a failed write is explained", async () => {
    const out = scratch();
    mkdirSync(join(out, `${decks[2].id}.pdf`));
    const { code, stderr } = await workshop(["slides", "--pdf", out], { course: packageRoot });
    expect(code).toBe(2);
    expect(stderr).toContain(`${decks[2].id}.pdf cannot be written`);
    expect(stderr).not.toMatch(/^\s+at /m);

    const pages = await pagesOf(join(out, `${part.id}.pdf`));
    expect(pages).toHaveLength(part.slides.length);
    expect(pages.join()).not.toContain("/stages/");
    expect(pages[exercise.number - 1]).toMatch(/Alone\s*\d+ min\s*Half a day\s*\d+ min/);
    const pdf = readFileSync(join(out, `${part.id}.pdf`), "latin1");
    expect(pdf).toContain("Bricolage");
    expect(pdf).not.toContain("slides.invalid");
  });

  test("says what is missing: a deck, any slides, a folder, a run sheet, an address or Chromium", async () => {
    const [root, out] = [courseWithSlides(), join(scratch(), "pdf")];
    const results = await Promise.all([
      workshop(["slides", "advanced"], { course: root }),
      workshop(["slides"]),
      workshop(["slides", "--pdf", join(root, "course.json")], { course: root }),
      workshop(["slides", "--pdf", out, "--run-sheet", "week"], { course: packageRoot }),
      workshop(["slides", "trust", "--pdf", out, "--run-sheet", "half-day"], {
        course: packageRoot,
      }),
      workshop(["slides", "--pdf", out, "--address", "room 4"], { course: root }),
      workshop(["slides", "--run-sheet", "half-day"], { course: root }),
      workshop(["slides", "--pdf", out], {
        course: root,
        env: { WORKSHOP_CHROMIUM: join(root, "none") },
      }),
    ]);
    expect(results).toMatchObject([
      { code: 2, stderr: expect.stringContaining("Choose from: basics") },
      { code: 2, stderr: expect.stringContaining("no slides") },
      { code: 2, stderr: expect.stringContaining("Give --pdf another") },
      { code: 2, stderr: expect.stringContaining("Choose from: ninety-minutes") },
      { code: 2, stderr: expect.stringContaining("does not teach trust") },
      { code: 2, stderr: expect.stringContaining("Use the course's address") },
      { code: 2, stderr: expect.stringContaining("Add --pdf") },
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
