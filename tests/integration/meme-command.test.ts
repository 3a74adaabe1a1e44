import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { expect, it } from "vitest";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace, scriptArguments } from "./support/workspace.ts";

/** Loaded first, so that "live" requests reach a stand-in, and none leaves the process. */
const fakeInternet = `import { createImgflipStandIn, memeSvg } from "./workshop/stand-ins/imgflip/index.ts";
const imgflip = createImgflipStandIn({ account: { apiKey: "made-up-key" }, servedAt: "https://live.invalid" });
globalThis.fetch = async (input, init) => {
  const { url } = new Request(input.url ?? input);
  console.log("fetched " + new URL(url).pathname);
  const svg = memeSvg(url.replace("live", "i.imgflip"));
  return svg ? new Response(svg) : imgflip.fetch(input, init);
};`;

const cwd = installWorkspace(scratchFolders()({ "fake-internet.mjs": fakeInternet }));
const preload = ["--import", pathToFileURL(join(cwd, "fake-internet.mjs")).href];

function meme(args, { settings = "", answer = "" } = {}) {
  writeFiles(cwd, { ".env": settings });
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      [...preload, ...scriptArguments("meme"), ...args],
      { cwd, env: bareEnv },
      (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(answer);
  });
}

it("turns a complaint into a PNG, with no request", async () => {
  const { code, stdout, stderr } = await meme([
    "Conference",
    "Wi-Fi sucks",
    "--out",
    "new folder/é.png",
  ]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^Offline[^]*Conference Wi-Fi sucks/);
  expect(stdout).not.toContain("fetched");
  expect(await sharp(join(cwd, "new folder/é.png")).metadata()).toMatchObject({
    format: "png",
    width: 1200,
  });
});

it.each([
  [[], /^Usage/],
  [[" ", "--out", "bad.png"], /^The run failed at extract-frustration.*empty/s],
])("explains %j, and saves nothing", async (args, message) => {
  expect(await meme(args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "bad.png"))).toBe(false);
});

it.each([
  ["y\n", true],
  ["\n", false],
])("asks before it publishes: after %j, published is %s", async (answer, published) => {
  const settings = "\ufeffLIVE_IMGFLIP=true\r\nIMGFLIP_API_KEY=made-up-key\r\n";
  const file = `${published}.png`;
  const { code, stdout, stderr } = await meme(["The printer jammed", "--out", file], {
    settings,
    answer,
  });
  expect(stdout).toContain("Publish them on Imgflip? [y/N]");
  expect([
    code === 0,
    stdout.includes("fetched /caption_image"),
    existsSync(join(cwd, file)),
  ]).toEqual(Array(3).fill(published));
  expect(stdout + stderr).not.toContain("made-up-key");
});
