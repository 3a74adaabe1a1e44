import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { findStage } from "../../src/course/course.ts";
import {
  button,
  catchUp,
  chooseFromMenu,
  course,
  editor,
  eventually,
  firstFile,
  firstSolution,
  firstStage,
  firstStageWith,
  openStage,
  ownSolutions,
  progressLabel,
  runTests,
  savedFiles,
  setCode,
  shownCode,
  takeSolution,
  useSite,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false });
const mine = "// My own attempt";

const openWithMyCode = () => firstStageWith(site, mine);

async function restore(page: Page, reason: string) {
  await chooseFromMenu(page, "Backups");
  await page
    .locator("dialog li", { hasText: reason })
    .getByRole("button", { name: "Restore" })
    .click();
}

test("the solution opens beside the learner's code, and looking changes nothing", async () => {
  const page = await openWithMyCode();
  await button(page, "Solution").click();
  expect(await page.getByLabel(`Your code: ${firstFile}`).innerText()).toBe(mine);
  expect(await page.getByLabel(`The solution: ${firstFile}`).innerText()).toContain(
    firstSolution.split("\n")[0],
  );
  await button(page, "Keep my code").click();
  expect(await shownCode(page)).toBe(mine);
});

test("taking the solution is undone by one click", async () => {
  const page = await openWithMyCode();
  await takeSolution(page);
  expect((await savedFiles(page))[firstFile]).toBe(firstSolution);
  await button(page, "Undo").click();
  expect(await shownCode(page)).toBe(mine);
});

test("a double click does one thing, whatever comes to lie under the pointer", async () => {
  const page = await openWithMyCode();
  await takeSolution(page);
  await button(page, "Undo").dblclick();
  await page.getByText("Your earlier code is back").waitFor();
  expect(await shownCode(page)).toBe(mine);

  // A second reset keeps the way back from the first, and a second Enter does not undo the Undo.
  await chooseFromMenu(page, "Reset this stage");
  await chooseFromMenu(page, "Reset this stage");
  await button(page, "Undo").press("Enter");
  await page.keyboard.press("Enter");
  expect(await shownCode(page)).toBe(mine);

  // Catch up and its Undo take each other's place.
  await openStage(page, findStage(course, 2).id);
  await button(page, "Catch up").dblclick();
  await page.getByText("You now have the course's code").waitFor();
  await button(page, "Undo").dblclick();
  await page.getByText("Your earlier code is back").waitFor();
  expect((await savedFiles(page))[firstFile]).toBe(mine);
});

test("catching up keeps code that passes, even if it was never run or an earlier stage hides it", async () => {
  const [, second, third] = course.stages;
  const [plan] = second!.files;
  const own = ownSolutions([second!])[plan!]!;
  const page = await openWithMyCode();
  await openStage(page, second!.id);
  await setCode(page, own);
  await openStage(page, third!.id);
  await catchUp(page);
  await page.getByText("code for stage 01. Your code for stage 02 passes, so it stays.").waitFor();
  expect(await savedFiles(page)).toMatchObject({ [firstFile]: firstSolution, [plan!]: own });
  await eventually(() => progressLabel(page, second!.id)).toBe("Passed");
});

test("catching up replaces nothing if the tests cannot be run", async () => {
  const page = await openWithMyCode();
  await page.context().route("**/worker.js", (route) => route.abort());
  await openStage(page, findStage(course, 2).id);
  await button(page, "Catch up").click();
  await page.locator(".notices .bad").waitFor();
  expect((await savedFiles(page))[firstFile]).toBe(mine);
});

test("a reset keeps a backup past a reload, and so does restoring it", async () => {
  const page = await openWithMyCode();
  await chooseFromMenu(page, "Reset this stage");
  expect((await savedFiles(page))[firstFile]).toBe(course.starters[firstFile]);
  await openStage(page, firstStage.id);
  await setCode(page, "// A second attempt");
  await restore(page, "Before resetting stage 01");
  expect(await shownCode(page)).toBe(mine);
  await restore(page, "Before restoring a backup");
  expect(await shownCode(page)).toBe("// A second attempt");
});

test("a later stage offers to catch up, which keeps the earlier work in a backup", async () => {
  const page = await openWithMyCode();
  await openStage(page, findStage(course, 3).id);
  await page.getByText("You have not passed stages 01 and 02").waitFor();
  await catchUp(page);
  await takeSolution(page);
  expect(await runTests(page)).toMatch(allPassed);
  await restore(page, "Before catching up");
  expect((await savedFiles(page))[firstFile]).toBe(mine);
  await button(page, "Catch up").waitFor();
});

test("the first stage of a part needs no catching up", async () => {
  const page = await site.newPage();
  await openStage(page, course.manifest.parts[1]!.stages[0]!.id);
  expect(await button(page, "Catch up").count()).toBe(0);
});

test("a helper file is added, imported, renamed, deleted and brought back", async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await setCode(page, 'export * from "../mine.ts";');

  await button(page, "Files").click();
  const refusals = {
    "mine.ts": "Start the path with src/",
    "src/../mine.ts": "Use only",
    "src/mine.txt": "End the name",
    "src/tickets/PLAN.ts": "There is already src/tickets/plan.ts",
  };
  for (const [path, reason] of Object.entries(refusals)) {
    await page.getByLabel("Path of a new helper file").fill(path);
    await button(page, "Add file").click();
    await page.getByRole("alert").getByText(reason).waitFor();
  }
  await page.getByLabel("Path of a new helper file").fill("src/mine.ts");
  await button(page, "Add file").click();
  await page.getByRole("tab", { name: "mine.ts", selected: true }).waitFor();
  await setCode(page, firstSolution);
  expect(await runTests(page)).toMatch(allPassed);

  await button(page, "Files").click();
  await button(page, "Rename src/mine.ts").click();
  await page.getByLabel("New path").fill("src/lib/moved.ts");
  await button(page, "Rename file").click();
  await page.getByRole("tab", { name: "moved.ts", selected: true }).waitFor();
  await runTests(page);
  await page.getByRole("alert").getByText("src/mine.ts is missing").waitFor();

  await button(page, "Files").click();
  await button(page, "Delete src/lib/moved.ts").click();
  expect(await editor(page).getAttribute("aria-label")).toBe(firstFile);
  expect(await savedFiles(page)).not.toHaveProperty(["src/lib/moved.ts"]);
  await button(page, "Undo").click();
  const files = await savedFiles(page);
  expect(files["src/lib/moved.ts"]).toBe(firstSolution);
  expect(files).not.toHaveProperty(["src/mine.ts"]);
});
