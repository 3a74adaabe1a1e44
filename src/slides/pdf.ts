import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";

/** No server is started: each request to this name is answered from the deck's folder. */
const origin = "http://slides.invalid";

/** Prints a built deck, one page for each slide, with every step shown. */
export async function printDeck(
  executablePath: string,
  folder: string,
  path: string,
): Promise<void> {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ colorScheme: "light" });
    page.setDefaultTimeout(120_000);
    await page.route("**", (route) => {
      const url = new URL(route.request().url());
      const file = join(folder, url.pathname);
      // The favicon belongs to the site, so it is not there.
      return url.origin === origin && existsSync(file)
        ? route.fulfill({ path: file })
        : route.abort();
    });
    await page.goto(`${origin}/index.html?print#/print`);
    await page.waitForFunction(() => {
      const slides = [...document.querySelectorAll(".print-slide-container")];
      return slides.length > 0 && slides.every((slide) => slide.querySelector(".slidev-layout"));
    });
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => document.fonts.ready);
    // Each slide ends in a page break, which would leave a blank page after the last.
    const pageRanges = `1-${await page.locator(".print-slide-container").count()}`;
    await page.pdf({
      path,
      pageRanges,
      printBackground: true,
      preferCSSPageSize: true,
      tagged: true,
      outline: true,
    });
  } finally {
    await browser.close();
  }
}
