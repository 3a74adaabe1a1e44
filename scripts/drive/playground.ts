import type { Page } from "playwright-core";

export function playgroundIdle(page: Page): Promise<void> {
  return page.locator('.pg[aria-busy="false"]').waitFor({ timeout: 120_000 });
}

export async function showPlayground(page: Page): Promise<void> {
  await page.getByRole("tab", { name: "Try it" }).click();
  await playgroundIdle(page);
}

export async function pressInPlayground(page: Page, name: string | RegExp): Promise<void> {
  await page.locator(".pg").getByRole("button", { name, exact: true }).click();
  await playgroundIdle(page);
}

/** Fills the form in from a sample, and submits it. */
export async function runSample(page: Page, name: string): Promise<void> {
  await page.locator(".pg").getByRole("button", { name, exact: true }).click();
  await page.locator(".pg .pg-form .primary").click();
  await playgroundIdle(page);
}
