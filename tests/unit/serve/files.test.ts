import { once } from "node:events";
import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { cacheForever } from "../../../src/serve/headers.ts";
import { compressSite } from "../../../src/site-build/compress.ts";
import { writeHostHeaders } from "../../../src/site-build/headers.ts";
import { serve, smallSite } from "../../support/room.ts";

const script = "export const answer = 42;\n".repeat(200);

function expectIsolated({ headers }: Response) {
  expect(headers.get("cross-origin-opener-policy")).toBe("same-origin");
  expect(headers.get("cross-origin-embedder-policy")).toBe("require-corp");
}

test.for([
  ["gzip, deflate, br", "br"],
  ["gzip, deflate", "gzip"],
  ["identity", null],
])("a browser that accepts %s gets %s", async ([accepted, encoding]) => {
  const site = smallSite({ "assets/a.js": script, "stages/one/index.html": script });
  await compressSite({ site }, join(site, ".cache"));
  const { url } = await serve(site);
  for (const [path, type] of [
    ["assets/a.js", "text/javascript"],
    ["stages/one/", "text/html"],
  ]) {
    const response = await fetch(url + path, { headers: { "Accept-Encoding": accepted } });
    expect(response.headers.get("content-encoding")).toBe(encoding);
    expect(response.headers.get("content-type")).toContain(type);
    expect(response.headers.get("vary")).toBe("Accept-Encoding");
    expect(await response.text()).toBe(script);
  }
});

test("compression is cached by content, and entries unused for a week are dropped", async () => {
  const cache = join(smallSite(), "cache");
  await compressSite({ site: smallSite({ "a.js": script, "old.js": `${script}old` }) }, cache);
  for (const name of readdirSync(cache)) {
    writeFileSync(join(cache, name), "from the cache");
    utimesSync(join(cache, name), 0, 0);
  }
  const site = smallSite({ "renamed.js": script });
  await compressSite({ site }, cache);
  expect(readFileSync(join(site, "renamed.js.br"), "utf8")).toBe("from the cache");
  expect(readdirSync(cache)).toHaveLength(2);
});

test("hashed files are cached for ever, and pages are checked each time", async () => {
  const hashed = ["assets/a.js", "runtime/1/worker.js", "slides/opening/assets/a.js"];
  const { url } = await serve(smallSite(Object.fromEntries(hashed.map((path) => [path, script]))));
  for (const path of hashed)
    expect((await fetch(url + path)).headers.get("cache-control")).toBe(cacheForever);
  const page = await fetch(url);
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const again = await fetch(url, { headers: { "If-None-Match": page.headers.get("etag") } });
  expect(again.status).toBe(304);
  const missing = await fetch(`${url}assets/gone.js`);
  expect([missing.status, await missing.text()]).toEqual([404, "Lost"]);
  expect(missing.headers.get("cache-control")).toBeNull();
  for (const response of [page, again, missing]) expectIsolated(response);
});

test("a site is served under its base, and folders get their slash", async () => {
  const { url } = await serve(smallSite({ "stages/one/index.html": "One" }, "/class/"));
  const landing = async (path) => new URL((await fetch(new URL(path, url))).url).pathname;
  expect(await landing("/")).toBe("/class/");
  expect(await landing("/class")).toBe("/class/");
  expect(await landing("/class/stages/one")).toBe("/class/stages/one/");
  expect((await fetch(new URL("/stages/one/", url))).status).toBe(404);
});

test("hidden files, files outside the site and broken paths are not found", async () => {
  const outer = smallSite({
    "private.txt": "private",
    "site/workshop-site.json": '{"formatVersion":1,"base":"/"}',
    "site/.git/config": "private",
  });
  const { port } = await serve(join(outer, "site"));
  for (const path of [
    "/.git/config",
    "/%2egit/config",
    "/../private.txt",
    "/%2e%2e/private.txt",
    "/%00",
    "/%zz",
  ]) {
    const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
    expect([path, response.statusCode, await text(response)]).toEqual([path, 404, "Not found"]);
  }
});

test("ranges work, and odd ones get the whole file", async () => {
  const { url } = await serve(smallSite({ "a.txt": "0123456789" }));
  const range = async (bytes) =>
    (await fetch(`${url}a.txt`, { headers: { Range: `bytes=${bytes}` } })).text();
  expect(await range("2-4")).toBe("234");
  for (const odd of ["5-2", "-3", "x"]) expect(await range(odd)).toBe("0123456789");
});

test("static hosts are told to send the same headers", async () => {
  const site = smallSite();
  await writeHostHeaders({ site });
  const netlify = readFileSync(join(site, "_headers"), "utf8");
  expect(netlify).toContain(
    "/*\n  Cross-Origin-Opener-Policy: same-origin\n  Cross-Origin-Embedder-Policy: require-corp\n",
  );
  expect(netlify).toContain(`/runtime/*\n  Cache-Control: ${cacheForever}\n`);
  const [everything, ...cached] = JSON.parse(
    readFileSync(join(site, "vercel.json"), "utf8"),
  ).headers;
  expect(everything.source).toBe("/(.*)");
  expectIsolated(
    new Response("", { headers: everything.headers.map(({ key, value }) => [key, value]) }),
  );
  expect(cached).toContainEqual({
    source: "/runtime/(.*)",
    headers: [{ key: "Cache-Control", value: cacheForever }],
  });
});
