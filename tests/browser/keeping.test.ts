import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../src/serve/server.ts";
import { openSite } from "../../src/serve/site-folder.ts";
import {
  builtSite,
  button,
  downloadedZip,
  editor,
  expectAccessible,
  firstFile,
  firstStage,
  openStage,
  setCode,
  takeSolution,
  useSite,
} from "./support/index.ts";

const site = useSite({ types: false });
const advice = (page: Page) => page.locator(".keep-work");
const work = (version: string) => `// ${version}\n`.repeat(100);
const download = (page: Page) =>
  downloadedZip(page, () => button(page, "Download my work").click());

async function openWithStorage(persistent: boolean) {
  const page = await site.newPage();
  await page.addInitScript(
    `navigator.storage.persist = navigator.storage.persisted = async () => ${persistent}`,
  );
  await openStage(page, firstStage.id);
  return page;
}

/** Lets the page draw whatever it has been given cause to. */
const drawn = (page: Page) =>
  page.evaluate(() => new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go))));

async function expectNoAdvice(page: Page) {
  await drawn(page);
  expect(await advice(page).count()).toBe(0);
}

test("work that the browser may drop is mentioned once, beside its download", async () => {
  const page = await openWithStorage(false);
  await takeSolution(page);
  await editor(page).pressSequentially("// ");
  await expectNoAdvice(page);

  await setCode(page, work("One"));
  await advice(page).getByText("may delete your saved work").waitFor();
  await expectAccessible(page);
  expect((await download(page)).files[firstFile]).toBe(work("One"));
  await expectNoAdvice(page);

  await setCode(page, work("Two"));
  await advice(page).getByRole("button", { name: "Dismiss" }).click();
  await openStage(page, firstStage.id);
  await setCode(page, work("Three"));
  await expectNoAdvice(page);
});

test("persistent storage needs no warning", async () => {
  const page = await openWithStorage(true);
  await setCode(page, work("One"));
  await expectNoAdvice(page);
});

test("a room warns before it ends and when it does, and the download outlives it", async () => {
  const options = { site: openSite(builtSite), host: "127.0.0.1", port: 0, room: true };
  const server = await startServer(options);
  onTestFinished(() => server.close());
  const page = await site.newPage({ baseURL: server.local.replace("localhost", "127.0.0.1") });
  await openStage(page, firstStage.id);
  await button(page, "Join the room").click();
  await page.getByLabel("Your name").fill("Made-up learner");
  await button(page, "Join").click();

  const course = page.waitForEvent("requestfinished", (sent) => sent.url().includes("/course."));
  await setCode(page, work("One"));
  await advice(page).getByText("once the room ends").waitFor();
  await advice(page).getByRole("button", { name: "Dismiss" }).click();
  await course;

  await server.close();
  await button(page, "Raise hand").click();
  await advice(page).getByText("may have ended").waitFor();
  const { files } = await download(page);
  expect(files[firstFile]).toBe(work("One"));
  expect(files).toHaveProperty(["package.json"]);
});
