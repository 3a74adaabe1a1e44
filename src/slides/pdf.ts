import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { UserError } from "../course/user-error.ts";

/** No server is started: each request to this name is answered from the deck's folder. */
const origin = "http://slides.invalid";

export interface PrintOptions {
  /** The numbers of the slides to print. */
  pages: number[];
  /** The id of the run sheet whose times and tasks the exercises show. */
  runSheet?: string;
  /** Where learners find the course. */
  address?: string;
}

/** Prints a built deck, one page for each slide, with every step shown. */
export async function printDeck(
  executablePath: string,
  folder: string,
  { pages, runSheet = "", address = "" }: PrintOptions,
): Promise<Uint8Array> {
  const browser = await chromium.launch({ executablePath }).catch(({ message }: Error) => {
    throw new UserError(
      `${executablePath} did not start (${message.split("\n")[0]}). ` +
        "Set WORKSHOP_CHROMIUM to the path of Chromium or Chrome.",
    );
  });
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
    const query = new URLSearchParams({ print: "", "run-sheet": runSheet, address });
    await page.goto(`${origin}/index.html?${query}#/print`);
    await page.waitForFunction(() => {
      const slides = [...document.querySelectorAll(".print-slide-container")];
      return slides.length > 0 && slides.every((slide) => slide.querySelector(".slidev-layout"));
    });
    await page.emulateMedia({ media: "screen" });
    await page.evaluate(() => document.fonts.ready);
    return await page.pdf({
      pageRanges: pages.join(","),
      printBackground: true,
      preferCSSPageSize: true,
      tagged: true,
      outline: true,
    });
  } finally {
    await browser.close();
  }
}
