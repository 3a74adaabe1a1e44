// The edit loop as a learner goes round it in the page.
import type { Page } from "playwright-core";
import { openSolved } from "../scripts/drive/open-site.ts";
import { button, editor, runTests } from "../scripts/drive/workbench.ts";
import type { Stage } from "../src/course/course.ts";
import { newEdit } from "./workspaces.ts";

export interface Timings {
  verdictMs: number;
  /** Until the test that failed before has a new result on screen, early or with the verdict. */
  firstResultMs: number;
  passed: boolean;
}

/** Runs in the page, so that driving the browser is not counted. */
async function clickAndWatch(run: HTMLElement): Promise<Timings> {
  const { promise, resolve } = Promise.withResolvers<Timings>();
  let running = false;
  let earlyMs: number | undefined;
  const observer = new MutationObserver(() => {
    const ms = performance.now() - startedAt;
    if (document.querySelector(".early-result")) earlyMs ??= ms;
    const status = document.querySelector(".verdict [role=status]")?.textContent ?? "";
    const [, passed, total] = /^(\d+) of (\d+) passed$/.exec(status) ?? [];
    if (!total) running = true;
    else if (running)
      resolve({ verdictMs: ms, firstResultMs: earlyMs ?? ms, passed: passed === total });
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const startedAt = performance.now();
  run.click();
  return promise.finally(() => observer.disconnect());
}

/** Solves the stage, loads its types, and waits for its first verdict. */
export async function openLoop(page: Page, stage: Stage): Promise<void> {
  await openSolved(page, stage);
  await editor(page).press("ControlOrMeta+End");
  await page
    .locator(".types-status")
    .getByText(/^No type errors/)
    .waitFor();
  await runTests(page);
}

/** The click comes straight after the edit, so the editor checks types during the run. */
export async function editAndRun(page: Page): Promise<Timings> {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(newEdit());
  return button(page, "Run tests").evaluate(clickAndWatch);
}
