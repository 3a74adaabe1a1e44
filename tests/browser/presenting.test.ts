import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, classroomHost, course, eventually, useSite } from "./support/index.ts";
import { decks, exercisesOf, sheets, slideOn } from "./support/slides.ts";

const site = useSite({ host: classroomHost, types: false });
const [opening, first, second, last] = decks;

/** The deck and the route, such as "memes/#/presenter/3". */
const placeOf = (page: Page) => eventually(() => page.url().replace(site.url("slides/"), ""));

async function windowOn(other: Page, path: string) {
  const page = await other.context().newPage();
  await page.goto(`slides/${path}`);
  await page.locator(".slidev-layout:visible").first().waitFor();
  return page;
}

test("opening the presenter's view joins the audience where it is, down to the step", async () => {
  const { number } = first.slides.find(({ settings }) => settings.code);
  const index = await site.newPage();
  await index.goto("slides/");
  const projector = await windowOn(index, `${first.id}/#/${number}`);
  await projector.keyboard.press("Space");
  await placeOf(projector).toBe(`${first.id}/#/${number}?clicks=1`);

  const link = index.getByRole("link", { name: "Presenter view" }).nth(1);
  const [opened] = await Promise.all([index.context().waitForEvent("page"), link.click()]);
  await placeOf(opened).toBe(`${first.id}/#/presenter/${number}?clicks=1`);
  // Playwright closes a page at once, which is to the page as a crash would be.
  await opened.goto("slides/");
  await opened.close();

  const visited = [];
  projector.on("framenavigated", (frame) => visited.push(new URL(frame.url()).hash));
  const presenter = await windowOn(index, `${first.id}/#/presenter/1`);
  await presenter.reload();
  await slideOn(presenter, number).hover();
  await presenter.keyboard.press("Space");
  await placeOf(projector).toBe(`${first.id}/#/${number}?clicks=2`);
  expect(new Set(visited)).toEqual(new Set([`#/${number}?clicks=2`]));

  await Promise.all([projector, presenter].map((page) => page.goto("slides/")));
  await placeOf(await windowOn(index, `${first.id}/#/presenter`)).toBe(`${first.id}/#/presenter/1`);
});

test("each deck leads to the run sheet's next, and both windows go there in their own view", async () => {
  const projector = await site.newPage();
  await projector.goto(`slides/${opening.id}/`);
  await slideOn(projector, 1).waitFor();
  const end = opening.slides.length;
  const presenter = await windowOn(projector, `${opening.id}/#/presenter/${end}`);
  async function bothAreOn({ id }, page: number) {
    await placeOf(presenter).toMatch(new RegExp(`^${id}/#/presenter/${page}\\b`));
    await placeOf(projector).toMatch(new RegExp(`^${id}/#/${page}\\b`));
    for (const window of [presenter, projector]) await slideOn(window, page).waitFor();
  }
  await bothAreOn(opening, end);

  await slideOn(projector, end).getByRole("link", { name: first.title }).waitFor();
  await slideOn(presenter, end).getByRole("button", { name: sheets[0].title }).click();
  await slideOn(presenter, end).getByRole("link", { name: second.title }).click();
  await bothAreOn(second, 1);

  await presenter.goto(`slides/${second.id}/#/presenter/${second.slides.length}`);
  await bothAreOn(second, second.slides.length);
  expect(await slideOn(projector, second.slides.length).innerText()).toContain(
    "Download your work",
  );
  await presenter.keyboard.press("PageDown");
  await bothAreOn(last, 1);

  // The projector follows a presenter who picks a deck by hand, once they move in it.
  const parts = opening.slides.find(({ settings }) => settings.layout === "parts").number;
  await presenter.goto(`slides/${opening.id}/#/presenter/${parts + 1}`);
  await slideOn(presenter, parts + 1).waitFor();
  await presenter.keyboard.press("ArrowUp");
  await bothAreOn(opening, parts);
  await slideOn(presenter, parts).getByRole("link", { name: first.title }).click();
  await bothAreOn(first, 1);
});

test("a countdown outlasts a reload and a lunch, but not a night", async () => {
  const page = await site.newPage();
  const [{ number, stage }] = exercisesOf(first);
  const minutes = stage.hours * 60;
  const slide = slideOn(page, number);
  const press = (name: string) => slide.getByRole("button", { name, exact: true }).click();
  let now = Date.now();
  async function clockAfter(passing: number) {
    await page.clock.setFixedTime((now += passing * 60_000));
    await page.reload();
    return slide.getByRole("timer").innerText();
  }
  await page.clock.setFixedTime(now);
  await page.goto(`slides/${first.id}/#/${number}`);

  await press("Start");
  expect(await clockAfter(minutes + 5)).toBe("0:00");
  expect(await clockAfter(20 * 60)).toBe(`${minutes}:00`);
  await press("Start");
  expect(await clockAfter(3)).toBe(`${minutes - 3}:00`);
  await press("Pause");
  expect(await clockAfter(60)).toBe(`${minutes - 3}:00`);
  expect(await clockAfter(20 * 60)).toBe(`${minutes}:00`);
});

test("the checklist keeps solutions away from the address of the opening demo, and keeps its ticks", async () => {
  const page = await site.newPage();
  await page.goto("instructors/");
  const ticked = () => page.getByRole("checkbox", { checked: true }).count();
  const prepare = page.getByLabel("Prepare the demos at localhost");
  expect(await prepare.locator("..").innerText()).toContain("Leave the network address untouched");
  await prepare.check();
  await page.reload();
  await eventually(() => prepare.isChecked()).toBe(true);
  expect(await ticked()).toBe(1);
  await button(page, "Clear the ticks").click();
  await page.reload();
  expect(await ticked()).toBe(0);
});

test("no slide before an exercise shows its answer", async () => {
  const page = await site.newPage();
  const linesOf = (text: string) =>
    text
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line.length > 20);
  for (const deck of [first, second, last]) {
    await page.goto(`slides/${deck.id}/#/overview`);
    for (const { stage, number: end } of exercisesOf(deck)) {
      const given = new Set(stage.files.flatMap((path) => linesOf(course.starters[path])));
      const answer = stage.files
        .flatMap((path) => linesOf(course.solutions[path]))
        .filter((line) => !given.has(line));
      const talk = deck.slides.filter(
        (slide) => slide.stage?.id === stage.id && slide.number < end,
      );
      for (const { number } of talk.filter(({ settings }) => settings.code)) {
        const code = await page.locator(`[data-slidev-no="${number}"] pre`).innerText();
        const shown = linesOf(code);
        const copied = shown.filter((line) => answer.includes(line));
        // An example shares a few calls to the library with the answer.
        expect.soft(copied.length / shown.length, `${deck.id}, slide ${number}`).toBeLessThan(0.5);
      }
    }
  }
});
