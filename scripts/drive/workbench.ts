// What a learner does on a stage's page. The tests, the benchmark and the recordings share it.
import type { Locator, Page } from "playwright-core";

export const editor = (page: Page): Locator => page.locator(".editor .cm-content");
export const button = (page: Page, name: string): Locator =>
  page.getByRole("button", { name, exact: true });

export async function openStage(page: Page, id: string): Promise<void> {
  await page.goto(`stages/${id}/`);
  await editor(page).waitFor();
}

/** Replaces the open file, as pasting does. */
export async function setCode(page: Page, text: string): Promise<void> {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** Waits for the run in progress, and gives "N of M passed". */
export async function verdict(page: Page): Promise<string | null> {
  const status = page.getByRole("status").filter({ hasText: /passed$/ });
  return status.textContent({ timeout: 150_000 });
}

export async function runTests(page: Page): Promise<string | null> {
  await button(page, "Run tests").click();
  return verdict(page);
}

export async function chooseFromMenu(page: Page, name: string): Promise<void> {
  await page.locator(".menu summary").click();
  await page.locator(".menu").getByRole("button", { name }).click();
}

export async function takeSolution(page: Page): Promise<void> {
  await button(page, "Solution").click();
  await button(page, "Take the solution").click();
}

/** Accepts the offer to catch up, if the stage makes one. */
export async function catchUp(page: Page): Promise<void> {
  if (!(await button(page, "Catch up").isVisible())) return;
  await button(page, "Catch up").click();
  await page.getByText("You now have the course's code").waitFor();
}
