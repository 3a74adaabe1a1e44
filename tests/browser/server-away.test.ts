import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import {
  builtSite,
  button,
  eventually,
  firstSolution,
  firstStageWith,
  headline,
  setCode,
  shownCode,
  useSite,
} from "./support/index.ts";
import { playgroundOn } from "./support/playground.ts";

const site = useSite({ types: false });

/** Refuses the requests, until the returned function is called. */
async function cutOff(page: Page, pattern = "**/*") {
  await page.context().route(pattern, (route) => route.abort());
  return () => page.context().unroute(pattern);
}

async function expectAdvice(place: Locator) {
  const text = await place.getByText("did not load").innerText();
  expect(text).toMatch(/check the connection/i);
  expect(text).not.toMatch(/reload|fetch/i);
}

test("with the server away nothing advises a reload, and all works once it is back", async () => {
  const page = await firstStageWith(site, "const  a=1");
  const reconnect = await cutOff(page);
  await button(page, "Format").click();
  await expectAdvice(page.locator(".notices"));
  await page.getByRole("tab", { name: "Try it" }).click();
  await expectAdvice(page.locator(".try-it"));
  for (const name of ["Search", "Work offline"]) {
    await button(page, name).click();
    await expectAdvice(page.locator(".site-header"));
  }
  await button(page, "Solution").click();
  await expectAdvice(page.getByRole("dialog"));

  await reconnect();
  await page.getByRole("dialog").getByRole("button", { name: "Try again" }).click();
  await button(page, "Keep my code").click();
  await button(page, "Format").click();
  await eventually(() => shownCode(page)).toContain("const a = 1;");
  await setCode(page, firstSolution);
  await page.locator(".try-it").getByRole("button", { name: "Try again" }).click();
  await playgroundOn(page).button("Classify").waitFor();
  await button(page, "Search").click();
  await page.getByRole("searchbox").waitFor();
});

test("a server that hangs is given up on", async () => {
  const page = await firstStageWith(site, "");
  await page.clock.install();
  await page.context().route("**/assets/format.*", () => undefined);
  await Promise.all([page.waitForRequest("**/assets/format.*"), button(page, "Format").click()]);
  await page.clock.fastForward(31_000);
  await expectAdvice(page.locator(".notices"));
});

test("search says when it cannot load, before its first query or after, and recovers", async () => {
  const page = await site.newPage();
  await page.goto("");
  await button(page, "Search").click();
  // The two words are in different parts of the index.
  for (const query of ["abort", "workflow"]) {
    const reconnect = await cutOff(page, "**/search/**");
    await page.getByRole("searchbox").fill(query);
    await expectAdvice(page.getByRole("search"));
    await reconnect();
    await button(page, "Try again").click();
    await page.getByText(/^Found on/).waitFor();
  }
});

test("a failed fetch of SQLite is named, is no verdict, and is tried again", async () => {
  const page = await firstStageWith(site, "");
  const reconnect = await cutOff(page, "**/sqlite3.wasm");
  await setCode(page, `import "@mastra/libsql";\n${firstSolution}`);
  await button(page, "Run tests").click();
  await expectAdvice(page.locator(".results"));
  expect(await page.locator(".results").innerText()).toContain("SQLite");
  expect(await headline(page)).toBe("No verdict");

  const { show, press, problem, button: playgroundButton } = playgroundOn(page);
  await show();
  await expectAdvice(problem);
  await reconnect();
  // This time the worker starts, and the package is what it cannot fetch.
  const chunks = globSync("runtime/*/*.js", { cwd: builtSite }).filter((path) =>
    readFileSync(join(builtSite, path), "utf8").includes("LibSQLStore"),
  );
  const restore = await cutOff(page, `**/{${chunks.join(",")}}`);
  await press("Try again");
  await expectAdvice(problem);
  await restore();
  await press("Try again");
  await playgroundButton("Classify").waitFor();
});
