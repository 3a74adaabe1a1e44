import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchFirefox, puppeteerDriver } from "./support/firefox.ts";
import { builtSite, classroomHost, course, serveFolder } from "./support/index.ts";
import {
  expectEverySolutionToPass,
  expectOpenSolutionToPass,
  expectText,
} from "./support/solutions.ts";

let firefox: Awaited<ReturnType<typeof launchFirefox>>;
beforeAll(async () => void (firefox = await launchFirefox()));
afterAll(() => firefox?.close());

/** Each test has a server, and so an origin and storage, of its own. */
async function visit(host: string) {
  const server = await serveFolder(builtSite);
  const page = await firefox.browser.newPage();
  const errors: unknown[] = [];
  // Firefox itself reports a download that is cut off by leaving the page.
  const isCutOff = (error) => /ReadableStream: .TypeError: terminated/.test(error.message);
  page.on("pageerror", (error) => isCutOff(error) || errors.push(error));
  onTestFinished(async () => {
    await page.close();
    server.close();
    expect(errors).toEqual([]);
  });
  return { server, page, driver: puppeteerDriver(page, `http://${host}:${server.port}/`) };
}

test("this Firefox sends every other name to the dead end", async () => {
  const { page, driver } = await visit("127.0.0.1");
  await driver.open("");
  await page.evaluate(() =>
    fetch("http://elsewhere.test/", { mode: "no-cors" }).then(
      () => true,
      () => false,
    ),
  );
  expect(firefox.refused).toContain("http://elsewhere.test/");
});

test("every stage's solution passes, on plain HTTP", { timeout: 900_000 }, async () => {
  const { page, driver } = await visit(classroomHost);
  await expectEverySolutionToPass(driver);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
});

test(
  "tests, types, formatting and search work from the offline copy",
  { timeout: 400_000 },
  async () => {
    const { server, page, driver } = await visit("127.0.0.1");
    await driver.open("");
    await driver.press("Work offline");
    await driver.press("Make available offline");
    await expectText(driver, "dialog", "The course is available offline");
    server.close();

    await driver.open(`stages/${course.stages[3].id}/`);
    await driver.press("Catch up");
    await expectText(driver, ".notices", "You now have the course's code");
    // No reload: Firefox reports a download that leaving the page cuts off as an error.
    await expectOpenSolutionToPass(driver, course.stages[3].id);
    await page.focus(".cm-content");
    await page.keyboard.type("const  count:number='two';");
    await expectText(driver, ".types-status", "1 type error");
    await driver.press("Format");
    await expectText(driver, ".cm-line", 'const count: number = "two";');

    await driver.press("Search");
    await page.locator("input[type=search]").fill("suspend");
    await expectText(driver, "dialog h3", course.stages[3].title);
  },
);
