import { expect, test } from "vitest";
import {
  button,
  course,
  eventually,
  expectAccessible,
  firstStage,
  openStage,
  runTests,
  setCode,
  useSite,
} from "./support/index.ts";

const site = useSite();

test("a trap is underlined, and named at its line when the run fails", async () => {
  const page = await site.newPage();
  await openStage(page, "05-structured-output");
  const code = course.solutions["src/memes/ask.ts"].replace(
    "structuredOutput: { schema }",
    "output: schema",
  );
  const line = code.split("\n").findIndex((text) => text.includes("output: schema")) + 1;
  await page.locator('[role="tab"][title="src/memes/ask.ts"]').click();
  await setCode(page, code);
  await runTests(page);

  const advice = page.locator(".cause");
  await eventually(() => advice.textContent()).toContain("Write structuredOutput: { schema }.");
  await advice.getByRole("button", { name: `ask.ts, line ${line}` }).click();
  await expectAccessible(page);
  // The compiler objects to the same word, and its underline joins ours.
  await page.locator(".type-errors").waitFor({ timeout: 120_000 });
  await page.locator(".cm-lintRange", { hasText: /^output$/ }).hover();
  expect(await page.locator(".cm-diagnostic-warning").textContent()).toContain("an old option");

  await page.goto((await advice.getByRole("link").getAttribute("href"))!);
  expect(await page.locator("tr:target").textContent()).toContain("structuredOutput");
});

test("a failure that an earlier stage causes says so, and catching up cures it", async () => {
  const page = await site.newPage();
  await openStage(page, "03-runtime");
  await setCode(page, course.solutions["src/tickets/runtime.ts"]);
  await runTests(page);

  const advice = page.locator(".cause");
  await eventually(() => advice.textContent()).toMatch(/because stage 0[12] is unfinished/);
  await button(page, "Use the course's code").click();
  await page.getByText("You now have the course's code").waitFor();
  expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);
  expect(await advice.count()).toBe(0);
});

test("a failure in the first stage fetches nothing to look for causes", async () => {
  const page = await site.newPage();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openStage(page, firstStage.id);
  expect(await runTests(page)).toMatch(/^0 of/);
  expect(fetched.filter((url) => /traps|Causes|advise/.test(url))).toEqual([]);
});
