import { readdirSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolders } from "../../support/hand-ins.ts";
import { jobWith, printedBy, right, starts, withHost } from "./run.ts";

const newFolder = scratchFolders();

const passesIn = async (folder) =>
  expect((await withHost((host) => host.run(jobWith(right)), folder)).status).toBe("passed");

describe("a start-up image", () => {
  it("is made once, however many sandboxes want it, and then kept", async () => {
    const folder = newFolder();
    await Promise.all([passesIn(folder), passesIn(folder), passesIn(folder)]);
    const state = () => readdirSync(folder).map((name) => [name, statSync(join(folder, name)).ino]);
    const atFirst = state();
    expect(atFirst).toEqual([[expect.stringMatching(/^small-.*\.blob$/), expect.any(Number)]]);
    await passesIn(folder);
    expect(state()).toEqual(atFirst);
  });

  it("holds Mastra for tests that import it", async () => {
    const folder = newFolder();
    expect(await printedBy("1 + 1", { ...starts.mastra, folder })).toBe("2");
    // One that failed to start would have been removed.
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^full-.*\.blob$/)]);
  });

  it.each([0, 1000, 5_000_000])(
    "is dropped when cut to %i bytes, at no cost to the verdict",
    async (size) => {
      const folder = newFolder();
      await passesIn(folder);
      truncateSync(join(folder, readdirSync(folder)[0]), size);
      await passesIn(folder);
      await expect.poll(() => readdirSync(folder)).toEqual([]);
    },
  );

  it("takes the place of the oldest, once there are four", async () => {
    const folder = newFolder();
    for (const day of [1, 2, 3, 4]) {
      writeFileSync(join(folder, `day-${day}`), "");
      utimesSync(join(folder, `day-${day}`), day * 86_400, day * 86_400);
    }
    await passesIn(folder);
    expect(readdirSync(folder).sort()).toEqual([
      "day-2",
      "day-3",
      "day-4",
      expect.stringMatching(/^small-/),
    ]);
  });
});

describe.each([
  ["the small image", starts.small],
  ["Mastra's image", starts.mastra],
])("a sandbox started from %s", (_name, start) => {
  it("has the globals of one started without, and as many frozen", async () => {
    const globals = `import("zod").then(() => Object.getOwnPropertyNames(globalThis).sort()
      .map((name) => name + (Object.isFrozen(globalThis[name]) ? "!" : "")).join())`;
    const without = await printedBy(globals, { ...start, folder: starts.none.folder });
    expect(without).toContain("Float16Array!,Float32Array!");
    expect(await printedBy(globals, start)).toBe(without);
  });

  it("has its own random numbers, and the present time", async () => {
    const draw = "JSON.stringify([Date.now(), Math.random(), crypto.randomUUID()])";
    const first = JSON.parse(await printedBy(draw, start));
    const between = Date.now();
    const [now, ...random] = JSON.parse(await printedBy(draw, start));
    expect(now).toBeGreaterThanOrEqual(between);
    for (const value of random) expect(first).not.toContain(value);
  });

  it("can load a package that the image lacks", async () => {
    const server = 'import("@mastra/mcp").then(({ MCPServer }) => typeof MCPServer)';
    expect(await printedBy(server, start)).toBe("function");
  });
});
