import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, course } from "./workbench.ts";
import { keepSparesIdle } from "./workers.ts";

/** What a scenario needs of a browser, so that Playwright, Puppeteer and WebDriver can all play it. */
export interface Driver {
  /** The path is relative to the site. */
  open(path: string): Promise<unknown>;
  press(buttonName: string): Promise<unknown>;
  /** The text of all the elements that match, a line each. */
  read(selector: string): Promise<string>;
  /** Calls the function in the open page. */
  evaluate(script: () => void): Promise<unknown>;
}

export const allPassed = /^([1-9]\d*) of \1 passed$/m;

/** The XPath of a button that is not folded away in a menu. */
export function buttonPath(name: string) {
  const named = `normalize-space()="${name}" or @aria-label="${name}"`;
  return `//button[${named}][not(ancestor::details[not(@open)])]`;
}

export function playwrightDriver(page: Page): Driver {
  return {
    open: (path) => page.goto(path),
    press: (name) => button(page, name).click(),
    read: async (selector) => (await page.locator(selector).allTextContents()).join("\n"),
    evaluate: (script) => page.evaluate(script),
  };
}

export function expectText({ read }: Driver, selector: string, text: string | RegExp) {
  return expect.poll(() => read(selector), { timeout: 150_000, interval: 200 }).toMatch(text);
}

/** Takes the open stage's solution and runs its tests, all of which must pass. */
export async function expectOpenSolutionToPass(driver: Driver, id: string) {
  await driver.press("Solution");
  await driver.press("Take the solution");
  await driver.press("Run tests");
  await expectText(driver, '[role="status"]', /(passed|No verdict)$/m);
  const results = await driver.read(".results");
  expect(await driver.read('[role="status"]'), `${id}: ${results}`).toMatch(allPassed);
  await expectText(driver, ".bench", "This is the course's solution");
}

export async function expectSolutionToPass(driver: Driver, id: string) {
  await driver.open(`stages/${id}/`);
  await expectOpenSolutionToPass(driver, id);
}

/** The first stage with Mastra. Later ones would rehearse in the same way, for seconds each. */
const lastRehearsed = 4;

export async function expectEverySolutionToPass(driver: Driver) {
  for (const { id, number } of course.stages) {
    await driver.open(`stages/${id}/`);
    if (number > lastRehearsed) await driver.evaluate(keepSparesIdle);
    await expectOpenSolutionToPass(driver, id);
  }
}
