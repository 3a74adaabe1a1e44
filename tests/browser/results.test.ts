import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  chooseFromMenu,
  course,
  editor,
  eventually,
  expectAccessible,
  firstFile,
  firstSolution,
  firstStage,
  firstStageWith,
  headline,
  openStage,
  ownSolutions,
  progressLabel,
  runTests,
  setCode,
  takeSolution,
  useSite,
  verdict,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false, rehearse: true });
const own = ownSolutions([firstStage])[firstFile]!;
const label = (page: Page) => progressLabel(page, firstStage.id);

/** Holds back new sandboxes, but for the `spared` first ones, until the result is called. */
async function holdRuns(page: Page, spared = 0) {
  const { promise, resolve } = Promise.withResolvers<void>();
  await page.context().route("**/worker.js", async (route) => {
    if (spared-- <= 0) await promise;
    // A worker that has been ended takes its request with it.
    await route.continue().catch(() => undefined);
  });
  return resolve;
}

test("the test that failed has a new result before the verdict, and that is not saved", async () => {
  const page = await site.newPage();
  const release = await holdRuns(page, 1);
  await openStage(page, firstStage.id);
  await runTests(page);
  const failed = await page.locator(".first-failure summary .grow").textContent();
  const before = await label(page);

  await setCode(page, own);
  await button(page, "Run tests").click();
  const early = page.locator(".early-result");
  expect(await early.textContent()).toContain(`Passed:${failed}`);
  expect(await headline(page)).toBe("Running…");
  expect(await label(page)).toBe(`${before}, edited since`);
  await expectAccessible(page);
  release();
  expect(await verdict(page)).toMatch(allPassed);
  expect(await early.count()).toBe(0);
});

test("a run's result is not saved for code that has changed during it", async () => {
  const page = await firstStageWith(site, own);
  let release = await holdRuns(page);
  await openStage(page, firstStage.id);
  await button(page, "Run tests").click();
  await chooseFromMenu(page, "Reset this stage");
  release();
  await eventually(() => headline(page)).toBe("Not run yet");
  expect(await label(page)).toBe("");

  await button(page, "Undo").click();
  release = await holdRuns(page);
  await openStage(page, firstStage.id);
  await button(page, "Run tests").click();
  await setCode(page, "// Typed during the run");
  release();
  await eventually(() => headline(page)).toBe("Edited since");
  expect(await label(page)).toBe("Started");
});

test("the solution's pass does not stand over the learner's own code", async () => {
  const page = await firstStageWith(site, "// Mine");
  await takeSolution(page);
  expect(await runTests(page)).toMatch(allPassed);
  await button(page, "Undo").click();
  expect([await headline(page), await label(page)]).toEqual(["Not run yet", "Started"]);

  await takeSolution(page);
  await runTests(page);
  await editor(page).press("ControlOrMeta+z");
  await eventually(() => headline(page)).toBe("Edited since");
  expect(await page.locator(".passed-card, .mark.passed, [data-passed]").count()).toBe(0);
});

test("a saved pass says when its code has changed, on any page, and only then", async () => {
  const page = await firstStageWith(site, own);
  await runTests(page);
  const other = await page.context().newPage();
  await openStage(other, course.stages[1]!.id);
  await setCode(other, "// Stage 01 does not import this");
  await eventually(() => progressLabel(page, course.stages[1]!.id)).toBe("Started");
  expect(await headline(page)).toMatch(allPassed);

  await other.getByRole("tab", { name: "contracts.ts" }).click();
  await setCode(other, "// Broken from another tab");
  await eventually(() => headline(page)).toBe("Not run yet");
  await page.goto("");
  await eventually(() => label(page)).toBe("Passed, edited since");
  await setCode(other, own);
  await eventually(() => label(page)).toBe("Passed");
});

test("a run that is cut short is no verdict, and leaves a saved pass alone", async () => {
  const page = await firstStageWith(site, own);
  await runTests(page);
  // The worker dies once the tests are listed, as if the browser had ended it.
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parts: ConstructorParameters<typeof Worker>) {
        super(...parts);
        this.addEventListener("message", ({ data }) => {
          if (data.type !== "listed" || "healthy" in window) return;
          this.dispatchEvent(new ErrorEvent("error", { message: "The worker was ended." }));
        });
      }
    };
  });
  await openStage(page, firstStage.id);
  await button(page, "Run tests").click();
  await page.getByText("Could not tell whether your code passes.").waitFor();
  expect([await headline(page), await label(page)]).toEqual(["No verdict", "Passed"]);
  expect(await page.locator(".tests :is(.failed, .bad)").count()).toBe(0);
  await expectAccessible(page);

  await page.evaluate(() => Object.assign(window, { healthy: true }));
  await button(page, "Run again").click();
  expect(await verdict(page)).toMatch(allPassed);
});

/** Whether nothing hides or clips the top or the bottom of it. */
const isInView = (locator: Locator) =>
  locator.evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      element.contains(document.elementFromPoint(left + 8, y)),
    );
  });

test.for([
  { width: 1280, height: 800 },
  { width: 375, height: 667 },
])("at $width by $height, the first failure is in view", async (viewport) => {
  const page = await site.newPage({ viewport });
  await openStage(page, firstStage.id);
  // Only the last task fails, so that there is much above its failure.
  const broken = firstSolution.replace(/export function classify.*/, '$&\nthrow new Error("No");');
  await setCode(page, broken);
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.press("ControlOrMeta+Enter");
  expect(await verdict(page)).not.toMatch(/^0 of/);
  const failure = page.locator(".results li details[open]");
  expect(await isInView(failure.locator("summary"))).toBe(true);
  expect(await isInView(failure.locator(".failure-message"))).toBe(true);
});
