import { expect, test } from "vitest";
import {
  button,
  classroomHost,
  editor,
  eventually,
  firstStage,
  runTests,
  typedAnswer,
  useSite,
  verdict,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

// Plain HTTP on another machine's name is the harder case: browsers withhold much of their API.
const site = useSite({ host: classroomHost, types: false, rehearse: true });

test("stage 01 goes from red to green by typing, and the home page moves on", async () => {
  const page = await site.newPage();
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("");
  await page.getByRole("link", { name: "Start stage 01" }).click();
  await editor(page).waitFor();
  const reported = page.evaluate(() =>
    new Promise((resolve) => addEventListener("workshop:report", resolve, { once: true })).then(
      (event) => (event as CustomEvent).detail,
    ),
  );
  expect(await runTests(page)).toMatch(/^0 of \d+ passed$/);
  expect(await reported).toMatchObject({ id: firstStage.id, status: "failed", passed: 0 });

  async function answer(task: keyof typeof typedAnswer) {
    await button(page, `Go to the code of task ${task}`).click();
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.type(typedAnswer[task]);
    await page.keyboard.press("ControlOrMeta+Enter");
    return verdict(page);
  }
  expect(await answer(1)).not.toMatch(allPassed);
  const ticked = () =>
    page.locator(".task[data-passed]").evaluateAll((tasks) => tasks.map(({ id }) => id));
  await eventually(ticked).toEqual(["task-1", "task-2"]);
  expect(await answer(3)).toMatch(allPassed);
  await page.getByRole("heading", { name: "Stage 01 is done" }).waitFor();
  expect(requested.filter((url) => url.endsWith(".wasm"))).toEqual([]);

  await page.reload();
  await eventually(ticked).toHaveLength(4);
  await page.goto("");
  await page.getByRole("link", { name: "Continue with stage 02" }).waitFor();
  expect(await page.locator(`li[data-stage="${firstStage.id}"] .chip`).textContent()).toBe(
    "Passed",
  );
});
