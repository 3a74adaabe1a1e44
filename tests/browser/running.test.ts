import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  editor,
  eventually,
  firstFile,
  firstSolution,
  firstStage,
  firstStageWith,
  openStage,
  runTests,
  setCode,
  shownCode,
  useSite,
  verdict,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false, rehearse: true });
const results = (page: Page) => page.locator(".results");

/** The first solution, with `code` run whenever a ticket is parsed. */
function parsingWith(code: string) {
  return firstSolution.replace(/export function parseTicket.*/, (line) => `${line}\n${code}`);
}

const openWith = (code: string) => firstStageWith(site, code);

test("during an endless loop the editor works and Stop ends the run", async () => {
  const page = await openWith(parsingWith("while (true) console.log('again');"));
  // With the page's clock stopped, no time limit can end the run before Stop does.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await button(page, "Run tests").click();
  await page.locator(".meter i").first().waitFor();

  await setCode(page, "// Typed during the loop");
  expect(await shownCode(page)).toBe("// Typed during the loop");
  await button(page, "Stop").click();
  await results(page).getByText("The run was stopped.").first().waitFor();

  await page.clock.resume();
  await setCode(page, firstSolution);
  expect(await runTests(page)).toMatch(allPassed);
});

test("broken code ends in a verdict that names the cause, and the next run works", async () => {
  const page = await openWith("");
  const causes = [
    [parsingWith("while (true);"), /endless loop/],
    [`${firstSolution}\nawait new Promise(() => {});`, /never settles/],
    [`${firstSolution}\nprocess.exit(0);`, /process\.exit/],
    [`${firstSolution}\nconst = 1;`, /contracts\.ts, line \d+/],
    [`import "left-pad";\n${firstSolution}`, /not available here/],
  ] as const;
  for (const [code, cause] of causes) {
    await setCode(page, code);
    expect(await runTests(page)).not.toMatch(allPassed);
    expect(await results(page).getByRole("alert").innerText()).toMatch(cause);
  }
  await setCode(page, firstSolution);
  expect(await runTests(page)).toMatch(allPassed);
});

test("a flood of output is cut and shown as text, and right code still passes", async () => {
  const page = await openWith(
    `${firstSolution}\nfor (let i = 0; i < 1e6; i++) console.log("<b>noise</b>");`,
  );
  expect(await runTests(page)).toMatch(allPassed);
  const output = await results(page).locator(".output pre").innerText();
  expect(output).toMatch(/^<b>noise<\/b>[^]*more output was cut/);
  expect(output.length).toBeLessThan(10_000);
});

test("a failure shows both values, and leads to its task, its hints and its test", async () => {
  const page = await openWith(firstSolution.replace("return value.trim();", "return value;"));
  await runTests(page);
  const failure = results(page).locator("li details[open]");
  const shown = (side: string) => failure.locator(`.${side} pre`).innerText();
  expect(await shown("expected")).not.toBe(await shown("actual"));

  await failure.getByRole("link", { name: "Read task 1" }).click();
  expect(page.url()).toMatch(/#task-1$/);
  const hints = page.locator("#task-1 .hint");
  const count = (selector: string) => hints.and(page.locator(selector)).count();
  expect([await count("[open]"), await count(":visible")]).toEqual([0, 1]);
  await button(page, "Show a hint").first().click();
  expect([await count("[open]"), await count(":visible")]).toEqual([1, 2]);
  await button(page, "Show a hint").first().click();
  expect(await count("[open]")).toBe(2);

  const title = await failure.locator("summary .grow").innerText();
  await failure.getByRole("button", { name: "Read the test" }).click();
  await eventually(() => page.locator(".cm-activeLine").innerText()).toContain(title);
  await page.locator(".cm-focused").waitFor();
  await page.keyboard.type("tampering");
  expect(await shownCode(page)).not.toContain("tampering");
});

test("a failure leads to the learner's own line", async () => {
  const page = await openWith(parsingWith('throw new Error("My mistake");'));
  await runTests(page);
  await page.getByRole("tab", { name: /test\.ts/ }).click();
  await results(page)
    .getByRole("button", { name: /^contracts\.ts, line/ })
    .first()
    .click();
  await eventually(() => page.locator(".cm-activeLine").innerText()).toContain("My mistake");
  expect(await editor(page).getAttribute("aria-label")).toBe(firstFile);
});

test("tests can run on every pause in typing, and the choice is kept", async () => {
  const page = await openWith("");
  await page.getByLabel("Run as I type").check();
  await openStage(page, firstStage.id);
  await setCode(page, firstSolution);
  expect(await verdict(page)).toMatch(allPassed);
});

test("code under test finds no way to storage, the network or the page", async () => {
  const names = [
    "indexedDB",
    "localStorage",
    "caches",
    "navigator",
    "BroadcastChannel",
    "Worker",
    "postMessage",
    "XMLHttpRequest",
    "WebSocket",
    "importScripts",
    "webkitRequestFileSystemSync",
  ];
  const page = await openWith(`
    const realms = [globalThis, Function("return this")(), (0, eval)("self")];
    const found = ${JSON.stringify(names)}.filter((name) => realms.some((realm) => name in realm));
    const fetched = await fetch("/").then(() => true, () => false);
    console.log(JSON.stringify({ found, fetched }));`);
  await runTests(page);
  const output = await results(page).locator(".output pre").innerText();
  expect(JSON.parse(output)).toEqual({ found: [], fetched: false });
});

test("when the runner cannot load, the page says so, and a later run works", async () => {
  const page = await site.newPage();
  await page.context().route("**/worker.js", (route) => route.abort());
  await openStage(page, firstStage.id);
  await button(page, "Run tests").click();
  await page.getByText(/could not start.*Check the connection/).waitFor();
  await page.context().unroute("**/worker.js");
  expect(await runTests(page)).toMatch(/^0 of [1-9]/);
  expect(await page.getByText("could not start").count()).toBe(0);
});
