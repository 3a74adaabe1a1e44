import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { saveRecordSchema } from "../../site/src/saves/format.ts";
import {
  button,
  chooseFromMenu,
  downloadedZip,
  editor,
  eventually,
  firstFile,
  firstSolution,
  firstStage,
  pageWithProfile,
  openStage,
  runTests,
  scratchFolder,
  setCode,
  shownCode,
  useSite,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false });
const storageAlert = (page: Page) => page.getByRole("alert").filter({ hasText: "full or blocked" });

async function opened(page: Page | Promise<Page>) {
  await openStage(await page, firstStage.id);
  return page;
}

const anotherTab = (page: Page) => opened(page.context().newPage());

const launchWith = (profile: string) => opened(pageWithProfile(profile, site.url()));

function databaseRecords(page: Page) {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name?.endsWith(":v1"))!;
    const database = await result(indexedDB.open(name!));
    return result(database.transaction("records").objectStore("records").getAll());
  });
}

async function reachesDatabase(page: Page, text: string) {
  await eventually(async () => JSON.stringify(await databaseRecords(page))).toContain(text);
}

test("an edit survives a reload and a change of page, in the documented format", async () => {
  const page = await opened(site.newPage());
  await setCode(page, "// Café ☕");
  await page.reload();
  await eventually(() => shownCode(page)).toBe("// Café ☕");
  await page.getByRole("link", { name: "Next stage" }).click();
  await page.getByRole("tab", { name: "contracts.ts" }).click();
  await eventually(() => shownCode(page)).toBe("// Café ☕");
  await setCode(page, "// Changed from stage 02");
  await page.goBack();
  await eventually(() => shownCode(page)).toBe("// Changed from stage 02");
  await reachesDatabase(page, "from stage 02");
  for (const record of await databaseRecords(page))
    expect(saveRecordSchema.parse(record)).toEqual(record);
});

test("the last keystroke survives a tab that is closed at once", async () => {
  let page = await opened(site.newPage());
  await setCode(page, "// ");
  for (const key of "abc") {
    await editor(page).press("ControlOrMeta+End");
    await page.keyboard.press(key);
    await page.close();
    page = await anotherTab(page);
  }
  expect(await shownCode(page)).toBe("// abc");
});

test("work survives a browser that is killed", async () => {
  const profile = scratchFolder();
  const page = await launchWith(profile);
  const browser = page.context().browser()!;
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send("SystemInfo.getProcessInfo");
  await setCode(page, "// Before the crash");
  await reachesDatabase(page, "Before the crash");

  const gone = new Promise((resolve) => browser.once("disconnected", resolve));
  // Playwright makes the browser the leader of a process group, so its helpers die with it.
  process.kill(-processInfo.find(({ type }) => type === "browser")!.id, "SIGKILL");
  await gone;
  expect(await shownCode(await launchWith(profile))).toBe("// Before the crash");
});

test("a damaged record is replaced by its copy", async () => {
  const page = await opened(site.newPage());
  await setCode(page, "// Kept twice");
  await reachesDatabase(page, "Kept twice");
  await page.evaluate(() => {
    for (const [key, json] of Object.entries(localStorage)) {
      const damaged = key.includes(":file:")
        ? JSON.stringify({ ...JSON.parse(json), value: 7 })
        : "{";
      localStorage.setItem(key, damaged);
    }
  });
  expect(await shownCode(await opened(page))).toBe("// Kept twice");
});

test("two tabs follow each other's edits", async () => {
  const one = await opened(site.newPage());
  const two = await anotherTab(one);
  await setCode(one, "// One");
  await eventually(() => shownCode(two)).toBe("// One");
  await editor(two).press("ControlOrMeta+End");
  await two.keyboard.type(" and two");
  await eventually(() => shownCode(one)).toBe("// One and two");
  await chooseFromMenu(one, "Backups");
  await one.getByText("There are none yet").waitFor();
});

test("when two tabs edit at the same moment, both texts are kept", async () => {
  const one = await site.newPage();
  // Holds the messages between tabs until each has typed.
  await one.context().addInitScript(() => {
    const { postMessage } = BroadcastChannel.prototype;
    const released = new Promise((resolve) => addEventListener("release", resolve));
    BroadcastChannel.prototype.postMessage = function (message) {
      void released.then(() => postMessage.call(this, message));
    };
  });
  const two = await anotherTab(await opened(one));
  await setCode(one, "// From one");
  await setCode(two, "// From two");
  for (const tab of [one, two]) await tab.evaluate(() => dispatchEvent(new Event("release")));

  await eventually(() => shownCode(one)).toBe("// From two");
  await one.getByText("edited in another tab at the same moment").waitFor();
  await chooseFromMenu(two, "Backups");
  await two.locator("li", { hasText: "Edited in two tabs at once" }).getByRole("button").click();
  await eventually(() => shownCode(one)).toBe("// From one");
});

test("full storage is reported at the keystroke, and saving resumes once there is room", async () => {
  const page = await opened(site.newPage());
  const devTools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url());
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // The next, smaller piece may fit.
      }
    }
  });
  await setCode(page, "// No room");
  await storageAlert(page).waitFor();
  const { files } = await downloadedZip(page, () => button(page, "Download my work").click());
  expect(files[firstFile]).toBe("// No room");

  await devTools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.evaluate(() => localStorage.clear());
  await setCode(page, "// Room again");
  await storageAlert(page).waitFor({ state: "detached" });
  expect(await shownCode(await opened(page))).toBe("// Room again");
});

test("blocked storage is reported on arrival, and the work can be taken away offline", async () => {
  const profile = scratchFolder();
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(blockSiteData));
  const page = await launchWith(profile);
  await storageAlert(page).waitFor();
  await setCode(page, firstSolution);
  expect(await runTests(page)).toMatch(allPassed);

  await page.context().route("**/data/**", (route) => route.abort());
  const { files } = await downloadedZip(page, () => button(page, "Download my work").click());
  expect(files[firstFile]).toBe(firstSolution);

  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  expect(warning.type()).toBe("beforeunload");
  await warning.accept();
});

test("the first edit asks for persistent storage", async () => {
  const page = await site.newPage();
  let asked = 0;
  await page.exposeFunction("countRequest", () => ++asked > 0);
  await page.addInitScript("navigator.storage.persist = () => countRequest()");
  await opened(page);
  expect(asked).toBe(0);
  await editor(page).pressSequentially("abc");
  await eventually(() => asked).toBe(1);
});
