import { expect, test } from "vitest";
import { builtPages, course, eventually, useSite } from "./support/index.ts";

const site = useSite();

test("every link within the site leads to a page, and to a place on it", async () => {
  const page = await site.newPage({ javaScriptEnabled: false });
  const places = new Set<string>();
  const links = new Set<string>();
  for (const path of builtPages()) {
    await page.goto(path);
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    for (const id of ids) places.add(site.url(`${path}#${id}`));
    const anchors = page.locator("a[href]");
    for (const link of await anchors.evaluateAll((all: HTMLAnchorElement[]) =>
      all.map((a) => a.href),
    )) {
      // "#/" starts a route inside a deck, which only its script knows.
      if (link.startsWith(site.url())) links.add(link.replace(/#\/.*/, ""));
    }
  }
  expect(links).toContain(site.url("certificate/"));
  for (const link of links) {
    const found = link.includes("#")
      ? places.has(link)
      : (await fetch(link, { method: "HEAD" })).ok;
    expect.soft(found, link).toBe(true);
  }
});

test("a demo is fetched and played only on request", async () => {
  const page = await site.newPage();
  const { recording } = course.manifest.demos[0]!;
  const requested: string[] = [];
  page.on("request", (request) => requested.push(request.url()));
  await page.goto("");
  const play = page.locator(".demo summary").first();
  await play.scrollIntoViewIfNeeded();
  const loaded = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth > 0);
  await eventually(() => loaded(".demo img")).toBe(true);
  expect(requested).not.toContain(site.url(recording));
  await play.click();
  await eventually(() => loaded(".demo details img")).toBe(true);
});
