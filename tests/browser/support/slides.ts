import type { Page } from "playwright-core";
import { packageRoot } from "../../../src/course/package-root.ts";
import { listDecks, readSlides } from "../../../src/slides/deck.ts";
import { readRunSheets } from "../../../src/slides/run-sheets.ts";
import { course } from "./workbench.ts";

export const decks = listDecks(packageRoot, course).map((deck) => ({
  ...deck,
  slides: readSlides(packageRoot, deck),
}));
export const sheets = readRunSheets(packageRoot, course);

export const exercisesOf = ({ slides }: (typeof decks)[number]) =>
  slides.filter(({ settings }) => settings.layout === "exercise");

/** The slide on show. The presenter's view has the next one too, after it. */
export const slideOn = (page: Page, number: number) =>
  page.locator(`[data-slidev-no="${number}"]:visible:has(.slidev-layout)`).first();

/** Runs in the page. Lists whatever on a slide is cut off, over the footer, or too small to read. */
export function findLayoutFaults(slide: Element) {
  const faults = new Set<string>();
  const frame = slide.getBoundingClientRect();
  const footer = slide.querySelector(".slide-footer")!.getBoundingClientRect();
  const scale = frame.width / (slide as HTMLElement).offsetWidth;
  const holds = (outer: DOMRect, inner: DOMRect) =>
    inner.left >= outer.left - 2 &&
    inner.right <= outer.right + 2 &&
    inner.top >= outer.top - 2 &&
    inner.bottom <= outer.bottom + 2;
  const stage = new DOMRect(frame.left, frame.top, frame.width, footer.top - frame.top);

  const texts = document.createTreeWalker(
    slide.querySelector(".slidev-layout")!,
    NodeFilter.SHOW_TEXT,
  );
  while (texts.nextNode()) {
    const text = texts.currentNode.textContent!.trim();
    const parent = texts.currentNode.parentElement!;
    const range = document.createRange();
    // A space may hang past the end of a wrapped line.
    const start = texts.currentNode.textContent!.indexOf(text);
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + text.length);
    const box = range.getBoundingClientRect();
    if (!text || box.width === 0) continue;
    const around = [parent.closest("pre, svg, li, aside"), parent.closest(".listing")];
    const limits = [stage, ...around.flatMap((each) => each?.getBoundingClientRect() ?? [])];
    if (!limits.every((limit) => holds(limit, box))) faults.add(`Overflows: ${text}`);
    const zoom = parent instanceof SVGGraphicsElement ? parent.getScreenCTM()!.a / scale : 1;
    const least = parent.closest("svg") ? 11 : 14;
    if (parseFloat(getComputedStyle(parent).fontSize) * zoom < least)
      faults.add(`Too small: ${text}`);
  }
  return [...faults];
}
