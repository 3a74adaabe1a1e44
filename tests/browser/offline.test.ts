import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { globSync } from "tinyglobby";
import { describe, expect, onTestFinished, test } from "vitest";
import { roomPaths } from "../../src/room/protocol.ts";
import { startServer } from "../../src/serve/server.ts";
import { openSite } from "../../src/serve/site-folder.ts";
import { editedCourse, tinyCourse, tinyRoot } from "../support/tiny-course.ts";
import {
  builtSite,
  button,
  classroomHost,
  course,
  editor,
  eventually,
  expectAccessible,
  openStage,
  runTests,
  scratchFolder,
  serveFolder,
  setCode,
  shownCode,
  useSite,
  workshop,
} from "./support/index.ts";
import { expectSolutionToPass, playwrightDriver } from "./support/solutions.ts";

const site = useSite();

const openDialog = (page: Page) => page.getByRole("button", { name: /^Work offline/ }).click();
const dialogSays = (page: Page, text: string) =>
  page.getByRole("dialog").getByText(text).waitFor({ timeout: 150_000 });
const cachedUrls = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => url);
  });

async function makeAvailable(page: Page) {
  await openDialog(page);
  await button(page, "Make available offline").click();
  await dialogSays(page, "The course is available offline");
  await page.keyboard.press("Escape");
}

/** A server of the test's own, because stopping it is how the network is turned off. */
async function visit(folder: string, base = "/") {
  const server = await serveFolder(folder, base);
  onTestFinished(server.close);
  return {
    server,
    page: await site.newPage({ baseURL: `http://127.0.0.1:${server.port}${base}` }),
  };
}

test(
  "after one visit and one action, the whole course works with no network",
  { timeout: 900_000 },
  async () => {
    const { server, page } = await visit(builtSite);
    await page.goto("");
    await openDialog(page);
    await dialogSays(page, "MB of storage");
    await expectAccessible(page);
    expect(await cachedUrls(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

    await button(page, "Make available offline").click();
    await page.waitForFunction(() => (document.querySelector("progress")?.position ?? 0) > 0);
    await dialogSays(page, "The course is available offline");
    await expectAccessible(page);
    server.close();
    const failed: string[] = [];
    page.context().on("requestfailed", (request) => {
      if (!request.failure()?.errorText.includes("ABORTED")) failed.push(request.url());
    });

    for (const { id, partId } of course.stages) {
      await expectSolutionToPass(playwrightDriver(page), id);
      // One playground for each part. The others' files are among those fetched below.
      if (id !== course.stages.findLast((stage) => stage.partId === partId).id) continue;
      await page.getByRole("tab", { name: "Try it" }).click();
      await page.locator('.pg[aria-busy="false"] .pg-body > *').first().waitFor();
      expect(await page.locator(".try-it").getByRole("alert").allTextContents()).toEqual([]);
    }
    await editor(page).focus();
    await page.getByText("No type errors").waitFor({ timeout: 120_000 });

    await button(page, "Search").click();
    await page.getByRole("searchbox").fill("suspend");
    await page.getByRole("search").getByRole("link").first().waitFor();

    await page.goto("project/");
    await button(page, "Hello!").click();
    await page.getByRole("log").getByText("Enjoy!").waitFor();
    await button(page, "Download").click();

    for (const { id } of course.manifest.parts) {
      await page.goto(`slides/${id}/?from=bookmark`);
      await page.locator(".slidev-layout").first().waitFor();
    }
    const paths = globSync(["**/index.html", "*/**/*.{css,js,json}", "!runtime/*/package.json"], {
      cwd: builtSite,
    });
    const missing = await page.evaluate(async (all) => {
      const isKept = (path) =>
        fetch(`/${path}`).then(
          ({ ok }) => ok,
          () => false,
        );
      const kept = await Promise.all(all.map(isKept));
      return all.filter((_, index) => !kept[index]);
    }, paths);
    expect(paths.length).toBeGreaterThan(100);
    expect(missing).toEqual([]);
    expect(failed.filter((url) => !url.endsWith("/offline.json"))).toEqual([]);
  },
);

test("a copy keeps the server's isolation headers, and nothing of the room", async () => {
  const server = await startServer({
    site: openSite(builtSite),
    host: "127.0.0.1",
    port: 0,
    room: true,
  });
  const page = await site.newPage({ baseURL: server.local.replace("localhost", "127.0.0.1") });
  try {
    await page.goto("");
    await makeAvailable(page);
    await page.reload();
    const [response] = await Promise.all([
      page.waitForResponse(new RegExp(roomPaths.watch)),
      page.evaluate(async (path) => (await fetch(path)).status, roomPaths.watch),
    ]);
    expect(response.fromServiceWorker()).toBe(false);
    expect((await cachedUrls(page)).filter((url) => url.includes("/room/api/"))).toEqual([]);
  } finally {
    await server.close();
  }
  await expectSolutionToPass(playwrightDriver(page), course.stages[0].id);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  // Like the server, it adds the slash that an address lacks.
  await page.goto(`stages/${course.stages[1].id}?from=notes#task-1`);
  await editor(page).waitFor();
  expect(page.url()).toContain(`/stages/${course.stages[1].id}/?from=notes#task-1`);
});

test("plain HTTP is told why it can have no copy", async () => {
  const page = await site.newPage({ baseURL: site.url().replace("127.0.0.1", classroomHost) });
  await page.goto("");
  await openDialog(page);
  await dialogSays(page, "only over HTTPS or on localhost");
  expect(await button(page, "Make available offline").count()).toBe(0);
});

describe("under a base path", () => {
  const base = "/school/term-1/";
  const build = (root: string, out: string) =>
    workshop("build", "--course", root, "--base", base, "--out", out);
  const heading = (page: Page) => page.getByText("Second edition").count();

  test(
    "a broken download resumes, and a new release waits for the learner",
    { timeout: 600_000 },
    async () => {
      const folder = scratchFolder();
      await build(tinyRoot, folder);
      const { server, page } = await visit(folder, base);
      await openStage(page, "01-add");

      // Neither a page nor a script of another release is accepted.
      await openDialog(page);
      for (const pattern of ["stages/02-greet/index.html", "types/typescript.*.js"]) {
        const [path] = globSync(pattern, { cwd: folder, absolute: true });
        const original = readFileSync(path);
        writeFileSync(path, "From another release");
        await button(page, "Make available offline").click();
        await page.getByRole("progressbar").waitFor({ state: "detached" });
        await dialogSays(page, "The download stopped");
        await button(page, "Make available offline").waitFor();
        writeFileSync(path, original);
      }
      await button(page, "Make available offline").click();
      await dialogSays(page, "The course is available offline");
      await page.keyboard.press("Escape");
      const firstRelease = await cachedUrls(page);

      const revise = (text: string) => `${text}\n\nSecond edition\n`;
      const comment = (text: string) => `// Revised\n${text}`;
      await build(
        editedCourse({
          "stages/01-add/lesson.mdx": revise,
          "stages/02-greet/starter/src/greet.ts": comment,
        }),
        folder,
      );

      // The old release goes on opening, whole, and nothing is fetched until the learner asks.
      await openStage(page, "01-add");
      await button(page, "Work offline: new release").waitFor();
      expect(await heading(page)).toBe(0);
      expect(await cachedUrls(page)).toEqual(firstRelease);

      const answer = `// Mine\n${tinyCourse.solutions["src/add.ts"]}`;
      await setCode(page, answer);
      await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
      const other = await page.context().newPage();
      await openStage(other, "02-greet");

      // What has not changed is not fetched again, so the server need not even have it.
      rmSync(globSync("types/typescript.*.js", { cwd: folder, absolute: true })[0]);
      await openDialog(page);
      await button(page, "Download the update").click();
      await button(page, "Reload with the new release").click();
      await dialogSays(page, "open in another tab");
      server.close();

      // The server has lost the old release's files, and the other tab still gets them.
      await button(other, "Solution").click();
      await button(other, "Take the solution").waitFor();
      await openStage(other, "02-greet");
      expect(await shownCode(other)).not.toContain("Revised");
      await other.close();
      expect(await page.evaluate(() => "neverReloaded" in window)).toBe(true);

      await button(page, "Reload with the new release").click();
      await page.getByText("Second edition").waitFor();
      await eventually(() => shownCode(page)).toBe(answer);
      expect(await runTests(page)).toBe("3 of 3 passed");
      await openStage(page, "02-greet");
      expect(await shownCode(page)).toContain("Revised");
      expect(await cachedUrls(page)).toHaveLength(firstRelease.length);

      await button(page, "Search").click();
      await page.getByRole("searchbox").fill("second edition");
      await page.getByRole("search").getByRole("link").first().click();
      await page.waitForURL(new RegExp(`${base}stages/01-add/`));

      await openDialog(page);
      await button(page, "Remove the offline copy").click();
      await dialogSays(page, "There is no offline copy");
      expect(await cachedUrls(page)).toEqual([]);
      await eventually(() => shownCode(page)).toBe(answer);
    },
  );
});
