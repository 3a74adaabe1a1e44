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
      return url.origin === origin
        ? route.fulfill({ path: join(folder, url.pathname) })
        : route.abort();
    });
    await page.goto(`${origin}/index.html?print#/print`);
    await page.waitForFunction(() => {
      const slides = [...document.querySelectorAll(".print-slide-container")];
      return slides.length > 0 && slides.every((slide) => slide.querySelector(".slidev-layout"));
    });
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => document.fonts.ready);
    await page.pdf({ path, printBackground: true, preferCSSPageSize: true });
  } finally {
    await browser.close();
  }
}
