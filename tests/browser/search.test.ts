import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  course,
  editor,
  eventually,
  expectAccessible,
  openStage,
  useSite,
} from "./support/index.ts";

const site = useSite({ types: false });
const field = (page: Page) => page.getByRole("searchbox", { name: "Search the course" });
const results = (page: Page) => page.getByRole("search").getByRole("link");

test("search loads on demand, and leads by keyboard from the editor to a section", async () => {
  const page = await site.newPage();
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openStage(page, "01-contracts");
  await button(page, "Files").focus();
  expect(fetched.filter((url) => /search/i.test(url) && !url.includes("SearchButton"))).toEqual([]);

  await editor(page).press("ControlOrMeta+k");
  await field(page).waitFor();
  await page.keyboard.type("timeTravel");
  await results(page).first().waitFor();
  const titles = await page.getByRole("search").getByRole("heading").allTextContents();
  expect(titles).toContain(course.stages[5].title);
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await editor(page).evaluate((element) => element === document.activeElement)).toBe(true);

  await page.keyboard.press("ControlOrMeta+k");
  await field(page).fill("timeTravel");
  await results(page).first().waitFor();
  const address = await results(page)
    .first()
    .evaluate((link: HTMLAnchorElement) => link.href);
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(address);
  await eventually(() => page.locator(":target").count()).toBe(1);
});

test("every lesson is found by its title, and Enter opens the best match", async () => {
  const page = await site.newPage();
  await page.goto("");
  await button(page, "Search").click();
  for (const { title } of course.stages) {
    await field(page).fill(title);
    await eventually(() =>
      page.getByRole("search").getByRole("heading").first().textContent(),
    ).toBe(title);
  }
  await page.keyboard.press("Enter");
  await page.waitForURL(new RegExp(`/stages/${course.stages.at(-1)!.id}/`));
});

test("hints are not given away, and a query stays text", async () => {
  const page = await site.newPage();
  await page.goto("stages/01-contracts/");
  const firstWords = async (selector: string) =>
    `"${(await page.locator(selector).first().textContent())!.trim().split(/\s+/).slice(0, 7).join(" ")}"`;
  const [shown, hidden] = [await firstWords(".lesson .summary"), await firstWords(".hint p")];
  await button(page, "Search").click();

  await field(page).fill(shown);
  await page.getByText(/^Found on/).waitFor();
  for (const query of [hidden, '"<img src=x> qqq"']) {
    await field(page).fill(query);
    await page.getByText(`Nothing matches “${query}”.`).waitFor();
  }
});

test("nonsense finds nothing, and a word finds its other forms", async () => {
  const page = await site.newPage();
  await page.goto("");
  await button(page, "Search").click();
  for (const query of ["zzzzqq", "aqqqq", "schema zzzzqq", "zodxqq", "workflowzzzz"]) {
    await field(page).fill(query);
    await page.getByText(`Nothing matches “${query}”.`).waitFor();
  }
  for (const query of ["zod", "suspending", "workfl", "z.object", "Schémas"]) {
    await field(page).fill("");
    await page.getByText("Search the lessons").waitFor();
    await field(page).fill(query);
    await page.getByText(/^Found on/).waitFor();
  }
});
