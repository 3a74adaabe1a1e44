// Points the real `@webcontainer/api` in a page at the stand-in, so the site is tested as built.
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { isolationHeaders } from "../../../src/serve/headers.ts";
import { node22 } from "./node-22.ts";
import { bootStandIn } from "./stand-in.ts";

const entryPoints = [fileURLToPath(new URL("frame.ts", import.meta.url))];
const frameScript = buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text;

/** The API sends a tree in a short form of its own. */
function expand({ d }) {
  const nodeOf = (node) =>
    node.d
      ? { directory: expand(node) }
      : { file: { contents: node.f.b ? Buffer.from(node.f.c, "latin1") : node.f.c } };
  return Object.fromEntries(Object.entries(d).map(([name, node]) => [name, nodeOf(node)]));
}

function callsInto(standIn) {
  const { fs } = standIn;
  const handles = [];
  return {
    ...fs,
    boot() {},
    mount: (json) => standIn.mount(expand(JSON.parse(json))),
    readFile: async (path) => new Uint8Array(await fs.readFile(path)),
    readdir: async (...args) =>
      (await fs.readdir(...args)).map((entry) => ({
        name: entry.name,
        "Symbol(type)": entry.isFile() ? 1 : 2,
      })),
    watch(path, options) {
      const events = new PassThrough({ objectMode: true });
      fs.watch(path, options, (...event) => events.write(event));
      return handles.push({ source: events[Symbol.asyncIterator]() }) - 1;
    },
    async spawn(command, args) {
      const process = await standIn.spawn(command, args);
      return (
        handles.push({
          process,
          source: process.output.values(),
          input: process.input.getWriter(),
        }) - 1
      );
    },
    next: async (id) => (await handles[id].source.next()).value,
    exit: (id) => handles[id].process.exit,
    write: (id, text) => handles[id].input.write(text),
    kill: (id) => handles[id].process.kill(),
  };
}

/** `boot` replaces the stand-in's own, and `blocked` cuts off the frame as a firewall would. */
export async function useStandIn(page: Page, { blocked = false, ...overrides } = {}) {
  const standIn = await bootStandIn(node22());
  onTestFinished(async () => {
    await page.close();
    await standIn.teardown();
  });
  const calls = { ...callsInto(standIn), ...overrides };
  const received = [];
  await page.exposeFunction("standIn", (name, args) => {
    received.push({ name, args });
    return calls[name](...args);
  });
  await page.addInitScript(() => (globalThis.WEBCONTAINER_API_IFRAME_URL = location.origin));
  await page.route("**/headless?*", (route) =>
    blocked
      ? route.abort("blockedbyclient")
      : route.fulfill({
          contentType: "text/html",
          headers: isolationHeaders,
          body: `<script>${frameScript}</script>`,
        }),
  );
  return { fs: standIn.fs, received };
}
