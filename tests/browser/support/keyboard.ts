import type { Locator, Page } from "playwright-core";

export const hasFocus = (target: Locator) =>
  target.evaluate((element) => element === document.activeElement);

export async function tabTo(page: Page, target: Locator, key = "Tab") {
  for (let presses = 0; presses < 60; presses++) {
    if (await hasFocus(target)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}.`);
}

export async function activate(page: Page, target: Locator, key?: string) {
  await tabTo(page, target, key);
  await page.keyboard.press("Enter");
}
