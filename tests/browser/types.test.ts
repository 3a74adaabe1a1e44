import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  button,
  catchUp,
  course,
  editor,
  eventually,
  expectAccessible,
  openStage,
  runTests,
  setCode,
  shownCode,
  takeSolution,
  useSite,
} from "./support/index.ts";

const site = useSite();

const status = (page: Page) => page.locator(".types-status");
const underlined = (page: Page) => page.locator(".cm-lintRange-error");
const tab = (page: Page, path: string) => page.locator(`[role="tab"][title="${path}"]`);
const expectStatus = (page: Page, text: string) =>
  expect.poll(() => status(page).textContent(), { timeout: 120_000 }).toBe(text);

async function pageAt(id: string) {
  const page = await site.newPage();
  await openStage(page, id);
  return page;
}

async function addHelper(page: Page, path: string, text: string) {
  await button(page, "Files").click();
  await page.getByRole("dialog").getByRole("textbox").fill(path);
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await setCode(page, text);
}

describe("errors", () => {
  test.each([
    [2, "after"],
    [8, "during"],
  ])("on %i cores, an edit is checked %s the run that follows it", async (cores, when) => {
    const page = await site.newPage();
    await page.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
      // A sandbox that never hears of its job keeps a run going until it is stopped.
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (...args) {
        if (args[0].type !== "run") postMessage.apply(this, args);
      };
    }, cores);
    await openStage(page, "01-contracts");
    await editor(page).click();
    await expectStatus(page, "No type errors");
    await button(page, "Run tests").click();
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.insertText("\nexport const other: string = 1;");

    if (when === "after") {
      await page.waitForTimeout(2000);
      expect(await status(page).textContent()).toBe("No type errors");
      await button(page, "Stop").click();
    }
    await expectStatus(page, "1 type error");
    expect(await button(page, "Stop").isVisible()).toBe(when === "during");
  });

  test("a mapping that drops the box count is underlined before any test runs", async () => {
    const page = await pageAt("06-meme-pipeline");
    await catchUp(page);
    const path = "src/memes/workflow.ts";
    const dropped = course.solutions[path].replace("templateId: id, boxCount,", "templateId: id,");
    expect(dropped).not.toBe(course.solutions[path]);
    await tab(page, path).click();
    await setCode(page, dropped);

    await expectStatus(page, "1 type error");
    await page.keyboard.press("F8");
    const line = page.locator(".cm-line", { has: underlined(page) });
    expect(await line.first().textContent()).toContain("templateId: id,");
    expect(await page.locator(".type-problem b").textContent()).toMatch(
      /^Property 'boxCount' is missing/,
    );
    expect(await page.getByRole("status").filter({ hasText: "passed" }).count()).toBe(0);

    await button(page, "1 type error").click();
    await page.locator(".cm-panel-lint").getByText("'boxCount' is missing").waitFor();
    await expectAccessible(page);

    await setCode(page, course.solutions[path]);
    await expectStatus(page, "No type errors");
    expect(await underlined(page).count()).toBe(0);
  });

  // tests/unit/editor checks every stage's files, with no browser.
  test("the last stage has none in its starter or its solution", async () => {
    const { id, files } = course.stages.at(-1);
    const page = await pageAt(id);
    await catchUp(page);
    await editor(page).focus();
    for (const version of ["starter", "solution"]) {
      if (version === "solution") await takeSolution(page);
      for (const path of files) {
        await tab(page, path).click();
        // One planted error shows that this very text was checked, and that it is the only one.
        await editor(page).focus();
        await page.keyboard.press("ControlOrMeta+End");
        await page.keyboard.insertText(`\nplanted_in_${version};`);
        await underlined(page).getByText(`planted_in_${version}`).waitFor({ timeout: 120_000 });
        expect(await status(page).textContent(), `${path} in the ${version}`).toBe("1 type error");
      }
    }
  });

  test("helpers and course files that the page has not loaded are seen", async () => {
    const page = await pageAt("01-contracts");
    const own = course.stages[0].files[0];
    await setCode(
      page,
      'import { double } from "../double.ts";\nexport const four: string = double(2);',
    );
    await underlined(page).getByText("../double.ts").waitFor();

    await addHelper(page, "src/double.ts", "export const double = (n: number) => n * 2;");
    await tab(page, own).click();
    await underlined(page).getByText("four").waitFor();
    await expectStatus(page, "1 type error");

    await setCode(page, 'import { nothing } from "#workshop/stand-ins/imgflip/templates.ts";');
    await underlined(page).getByText("nothing").waitFor();
  });
});

test("hover and completion know Zod's types, by mouse and by keyboard", async () => {
  const page = await pageAt("02-plan");
  await addHelper(
    page,
    "src/shout.ts",
    "/** Makes it loud. */\nexport const shoutLoudly = (text: string) => text;",
  );
  await tab(page, course.stages[1].files[0]).click();
  await setCode(
    page,
    'import { z } from "zod";\nconst meme = z.object({ boxCount: z.number(), mood: z.enum(["so tired"]) }).parse(0);\n',
  );
  await expectStatus(page, "No type errors");

  await editor(page)
    .getByText("const meme")
    .hover({ position: { x: 65, y: 10 } });
  await page.locator(".type-tip").getByText("boxCount").waitFor();
  expect(await page.locator(".type-tip").textContent()).toContain("boxCount: number");
  await page.mouse.move(0, 0);

  async function complete(typed: string, offered: string) {
    await page.keyboard.type(typed);
    const option = page.getByRole("option", { name: offered, selected: true });
    await option.waitFor();
    await option.click();
  }
  await complete("meme.bo", "boxCount");
  await complete(';\nmeme.mood = "so', "so tired");
  await page.keyboard.press("End");
  await page.keyboard.type(";\nshoutLou");
  await page.locator(".cm-completionInfo").getByText("Makes it loud.").waitFor();
  await complete("", "shoutLoudly");
  await eventually(() => shownCode(page)).toContain('import { shoutLoudly } from "../shout.ts";');
  expect(await shownCode(page)).toMatch(/meme\.boxCount;\nmeme\.mood = "so tired";\nshoutLoudly$/);

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ControlOrMeta+Shift+Space");
  await page.locator(".cm-tooltip-hover").getByText("Makes it loud.").waitFor();
  await eventually(() => page.locator(".cm-announced").textContent()).toContain("(text: string)");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator(".cm-tooltip-hover").waitFor({ state: "detached" });

  // A package's comments are fetched only now.
  await setCode(page, "parseInt");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ControlOrMeta+Shift+Space");
  await page.locator(".cm-tooltip-hover").getByText("Converts a string to an integer.").waitFor();
});

describe("loading", () => {
  test("nothing loads until the editor is used, and stages 01 to 03 never load Mastra's types", async () => {
    const page = await site.newPage();
    const fetched = new Set<string>();
    page.on(
      "request",
      (request) => request.url().includes("/types/") && fetched.add(request.url()),
    );
    await openStage(page, "01-contracts");
    await runTests(page);
    expect([...fetched]).toEqual([]);

    for (const { id } of course.stages.slice(0, 3)) {
      await openStage(page, id);
      await editor(page).focus();
      await expectStatus(page, "No type errors");
    }
    const packs = [...fetched].filter((url) => url.endsWith(".json"));
    const contents = await Promise.all(packs.map(async (url) => (await fetch(url)).json()));
    const paths = contents.flatMap(Object.keys);
    expect(paths).toContain("/node_modules/zod/package.json");
    expect(paths.filter((path) => path.includes("@mastra"))).toEqual([]);
  });

  test("a verdict does not need the types, and a failed load can be tried again", async () => {
    const page = await pageAt("01-contracts");
    await page.context().route("**/types/*.json", (route) => route.abort());
    await setCode(page, course.solutions[course.stages[0].files[0]]);
    await expectStatus(page, "Types did not load. Try again");
    expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);

    await page.context().unroute("**/types/*.json");
    await button(page, "Types did not load. Try again").click();
    await expectStatus(page, "No type errors");
  });
});

test("Format loads when asked for, by button or key, and can be undone", async () => {
  const page = await site.newPage();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openStage(page, "01-contracts");
  const untidy = "export const  café : string[]=['a',\n'b']";
  const tidy = 'export const café: string[] = ["a", "b"];\n';
  const formatterLoaded = () => fetched.some((url) => /\/format\.[^/]*js$/.test(url));
  await setCode(page, untidy);
  expect(formatterLoaded()).toBe(false);

  await button(page, "Format").click();
  await eventually(() => shownCode(page)).toBe(tidy);
  expect(formatterLoaded()).toBe(true);
  for (const key of ["ControlOrMeta+s", "Shift+Alt+KeyF"]) {
    await editor(page).press("ControlOrMeta+z");
    expect(await shownCode(page)).toBe(untidy);
    await page.keyboard.press(key);
    await eventually(() => shownCode(page)).toBe(tidy);
  }
  await page.reload();
  await eventually(() => shownCode(page)).toBe(tidy);

  await setCode(page, "const a = 1;\nconst = ;");
  await button(page, "Format").click();
  await page.getByText("contracts.ts has a syntax error on line 2.").waitFor();
  expect(await shownCode(page)).toBe("const a = 1;\nconst = ;");
});
