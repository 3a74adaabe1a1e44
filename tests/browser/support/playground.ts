import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import {
  playgroundIdle,
  pressInPlayground,
  runSample,
  showPlayground,
} from "../../../scripts/drive/playground.ts";
import { type Files, findStage } from "../../../src/course/course.ts";
import { holdBackSandboxes } from "./workers.ts";
import { course, editor, eventually, importZip, openStage } from "./workbench.ts";

export const expectIn = (place: Locator, text: string | RegExp) =>
  eventually(async () => (await place.allInnerTexts()).join("\n")).toMatch(text);

/** A file of the solution with one piece replaced. */
export function changed(path: string, piece: string | RegExp, replacement: string): Files {
  const text = course.solutions[path]!.replace(piece, replacement);
  expect(text, `${path} holds ${piece}`).not.toBe(course.solutions[path]);
  return { [path]: text };
}

export function playgroundOn(page: Page) {
  const panel = page.locator(".pg");
  const button = (name: string | RegExp) => panel.getByRole("button", { name, exact: true });
  const idle = () => playgroundIdle(page);
  const show = () => showPlayground(page);
  return {
    page,
    panel,
    button,
    idle,
    show,
    problem: panel.locator(".pg-problem"),
    runStatus: panel.locator("[data-run-status]"),
    conversation: panel.getByRole("log"),
    card: (name: string) => panel.getByRole("group", { name, exact: true }),
    field: (name: string) => panel.getByLabel(name, { exact: true }),
    step: (id: string) =>
      panel.locator(".pg-step").filter({ has: page.getByText(id, { exact: true }) }),
    press: (name: string | RegExp) => pressInPlayground(page, name),
    runSample: (name: string) => runSample(page, name),
    /** Pressed from inside the page, so that a busy machine cannot let the run finish first. */
    async crashWhile(selector: string) {
      await page.waitForFunction((running) => {
        if (!document.querySelector(`${running} [data-status="running"]`)) return false;
        document.querySelector<HTMLElement>(".pg-crash")?.click();
        return true;
      }, selector);
      await idle();
    },
    async signIn(label: string) {
      await panel.getByLabel("Signed in as").selectOption({ label });
      await idle();
    },
    async say(text: string) {
      await panel.getByLabel("Message", { exact: true }).fill(text);
      await button("Send").click();
      await idle();
    },
    async reload() {
      await page.reload();
      await editor(page).waitFor();
      await show();
    },
    async download(name: string) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}

export type Playground = ReturnType<typeof playgroundOn>;

/** Opens a stage's "Try it" on the solution, with the given files in place of its own. */
export async function openPlayground(page: Page, stage: number, files: Files = {}) {
  // An import has every stage tested again, which these tests neither need nor have time for.
  await holdBackSandboxes(page.context());
  await openStage(page, findStage(course, stage).id);
  await importZip(page, { ...course.solutions, ...files });
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  const playground = playgroundOn(page);
  await playground.show();
  return playground;
}

/** Switches a service on under Go live, with these settings. */
export async function goLive(
  { page, panel, idle }: Playground,
  service: string,
  values: Record<string, string>,
) {
  await panel.getByRole("button", { name: /^(Go live|Live settings)$/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel(service).check();
  for (const [name, value] of Object.entries(values)) await dialog.getByLabel(name).fill(value);
  await dialog.getByRole("button", { name: "Apply" }).click();
  await idle();
}

/** The same playground in a second tab of the same browser. */
export async function secondTab({ page }: Playground) {
  const other = playgroundOn(await page.context().newPage());
  await other.page.goto(page.url());
  await editor(other.page).waitFor();
  await other.show();
  return other;
}

/** Waits until all of an element is on the screen, and not scrolled out of its panel. */
export function expectInSight(place: Locator) {
  const shownPart = () =>
    place.evaluate(
      (element) =>
        new Promise<number>((resolve) =>
          new IntersectionObserver(([seen]) => resolve(seen!.intersectionRatio)).observe(element),
        ),
    );
  return eventually(shownPart).toBeGreaterThan(0.99);
}
