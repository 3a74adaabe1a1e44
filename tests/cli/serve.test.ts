import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { roomPaths } from "../../src/room/protocol.ts";
import { startWorkshop, workshop } from "../support/cli.ts";
import { send, serve, smallSite, update } from "../support/room.ts";

async function start(...args: string[]) {
  const { output, printed } = startWorkshop(["serve", "--port", "0", ...args]);
  await printed("Ctrl+C");
  return { stdout: output.stdout, url: /http:\S+/.exec(output.stdout)[0] };
}

test("it serves this machine alone, with no room, and writes nothing", async () => {
  const site = smallSite();
  const before = readdirSync(site);
  const { stdout, url } = await start("--site", site);
  expect(stdout).toContain("Only this machine can reach it");
  expect(stdout).not.toContain("board");
  expect(await (await fetch(url)).text()).toBe("Home");
  expect((await send(url, update(1))).status).toBe(404);
  expect(readdirSync(site)).toEqual(before);
});

test("--room prints a link whose secret opens the board", async () => {
  const { stdout, url } = await start("--site", smallSite(), "--room", "--host", "127.0.0.1");
  expect(stdout).toContain("No other machine can reach it");
  const [, secret] = /room\/#(\w{32})$/m.exec(stdout);
  const response = await fetch(`${url}${roomPaths.watch}?secret=${secret}`);
  expect(response.headers.get("content-type")).toBe("text/event-stream");
  await response.body.cancel();
});

test("a busy port, a bad port and a folder with no site each name the fix", async () => {
  const site = smallSite();
  const { port } = await serve(site);
  const cases = [
    [["--site", site, "--port", String(port)], `Port ${port} is in use`],
    [["--site", site, "--port", "70000"], "from 0 to 65535"],
    [["--site", join(site, "absent")], "Give --site the folder of a build"],
    [["--site", smallSite({ "workshop-site.json": "{" })], "is damaged"],
  ];
  for (const [args, advice] of cases) {
    expect(await workshop(["serve", ...args])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(advice),
    });
  }
});
