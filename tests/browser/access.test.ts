import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  builtPages,
  button,
  chooseFromMenu,
  chooseZip,
  course,
  editor,
  eventually,
  expectAccessible,
  firstFile,
  firstStage,
  holdBackSandboxes,
  openStage,
  runTests,
  takeSolution,
  typedAnswer,
  useSite,
  verdict,
} from "./support/index.ts";
import { activate, hasFocus, tabTo } from "./support/keyboard.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false });
const slow = { timeout: 600_000 };
const phone = { width: 360, height: 740 };
const stagePages = course.stages.map(({ id }) => `stages/${id}/`);
// The decks are Slidev's pages, and the board is empty without a room. Each has its own tests.
const everyPage = builtPages().filter((path) => !/^(slides\/.|room\/)/.test(path));

async function visit(page: Page, path: string) {
  expect((await page.goto(path))?.status(), path).toBe(200);
  if ([...stagePages, "project/"].includes(path)) await editor(page).waitFor();
  await page
    .locator(".hint")
    .evaluateAll((hints) => hints.forEach((hint) => hint.setAttribute("open", "")));
}

test("a stage is done by keyboard alone, and its results are announced", async () => {
  const page = await site.newPage();
  const link = (name: string) => page.getByRole("link", { name }).first();
  await page.goto("");
  await activate(page, link("Start stage 01"));
  await editor(page).waitFor();
  await activate(page, link("Skip to the editor"));
  await tabTo(page, editor(page));
  await page.keyboard.press("Tab");
  expect(await hasFocus(editor(page)), "Tab indents").toBe(true);
  await page.keyboard.insertText(typedAnswer[1]);
  await page.keyboard.press("Escape");
  await activate(page, button(page, "Run tests"));
  await verdict(page);
  await page.locator("[aria-live]").getByText("First failure: Task 3").waitFor();

  await activate(page, button(page, "Show a hint").first());
  expect(await hasFocus(page.locator("#task-3 .hint[open] summary"))).toBe(true);
  await activate(page, button(page, "Go to the code of task 3"), "Shift+Tab");
  await eventually(() => hasFocus(editor(page))).toBe(true);
  await page.keyboard.insertText(typedAnswer[3]);
  await page.keyboard.press("ControlOrMeta+Enter");
  expect(await verdict(page)).toMatch(allPassed);
  await page.keyboard.press("Escape");
  await activate(page, page.locator(".passed-card a"));
  await page.waitForURL(site.url(stagePages[1]));
});

test("files, the menu and dialogs work by keyboard, and give the focus back", async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await activate(page, page.getByRole("link", { name: "Skip to the editor" }));
  await tabTo(page, page.getByRole("tab", { name: "contracts.ts" }));
  await page.keyboard.press("ArrowRight");
  await eventually(() => editor(page).getAttribute("aria-label")).toBe(firstStage.testFile);

  await activate(page, button(page, "Solution"));
  await activate(page, button(page, "Take the solution"));
  await page.locator("[aria-live]").getByText("The solution is in place.").waitFor();
  expect(await hasFocus(button(page, "Solution"))).toBe(true);

  await activate(page, page.locator(".menu summary"));
  await activate(page, button(page, "Backups"));
  await page.getByRole("dialog", { name: "Backups" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await hasFocus(page.locator(".menu summary"))).toBe(true);
});

test(
  "no page scrolls sideways on a phone, or has an axe violation in either theme",
  slow,
  async () => {
    const page = await site.newPage();
    // No test runs here.
    await holdBackSandboxes(page.context());
    const desktop = page.viewportSize()!;
    for (const path of everyPage) {
      await page.setViewportSize(phone);
      await visit(page, path);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, path).toBe(phone.width);
      await page.setViewportSize(desktop);
      await expectAccessible(page);
    }
  },
);

test("axe finds no violation in results, notices and dialogs", slow, async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  const states = [
    () => runTests(page),
    () =>
      button(page, "Solution")
        .click()
        .then(() => page.locator(".diff .cm-line").first().waitFor()),
    () => takeSolution(page).then(() => runTests(page)),
    () => button(page, "Files").click(),
    () => chooseFromMenu(page, "Backups"),
    () => chooseZip(page, { [firstFile]: "" }).then(() => button(page, "Import 1 file").waitFor()),
  ];
  for (const reach of states) {
    await reach();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
});

test("at phone width a stage can be run", slow, async () => {
  const page = await site.newPage({ viewport: phone });
  await openStage(page, firstStage.id);
  await page.getByRole("link", { name: "Go to the tasks" }).click();
  const scrolled = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => done(scrollY))));
  const place = await scrolled();
  await page.getByRole("link", { name: "Code", exact: true }).press("Enter");
  const { y, height } = (await button(page, "Run tests").boundingBox())!;
  expect(y + height).toBeLessThan(740);
  expect(await runTests(page)).toMatch(/^0 of/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Lesson", exact: true }).press("Enter");
  expect(await scrolled()).toBe(place);
});

test("every lesson reads without JavaScript, hints included", async () => {
  const page = await site.newPage({ javaScriptEnabled: false });
  for (const { id, title } of course.stages) {
    await page.goto(`stages/${id}/`);
    expect(await page.locator("h1").innerText()).toBe(title);
    expect(await page.locator(".figure svg").first().isVisible()).toBe(true);
    expect(
      await page.locator("button:visible").allInnerTexts(),
      "buttons that cannot work",
    ).toEqual([]);
  }
  const hints = page.locator("#task-1 .hint summary:visible");
  await hints.click();
  expect(await hints.count()).toBe(2);
});

test("the theme follows the system until the learner chooses, and the choice is kept", async () => {
  const page = await site.newPage({ colorScheme: "dark" });
  const isDark = () =>
    page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128);
  await page.goto("");
  expect(await isDark()).toBe(true);
  await button(page, "Switch between light and dark").click();
  await page.goto(stagePages[0]!);
  expect(await isDark()).toBe(false);
});
