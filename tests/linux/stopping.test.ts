import { expect, test } from "vitest";
import { startWorkshop } from "../support/cli.ts";
import { send, smallSite, update } from "../support/room.ts";

const controlC = "\x03";
/** util-linux's `script` gives a command a terminal, which turns that key into a signal. */
const inTerminal = ["bash", "-c", 'SHELL=$BASH exec script -qefc "exec ${*@Q}" /dev/null', "bash"];

async function openRoom() {
  const args = ["serve", "--room", "--port", "0", "--site", smallSite()];
  const server = startWorkshop(args, { prefix: inTerminal });
  await server.printed("Download the workspace");
  await server.printed("Press Ctrl+C to stop");
  return { ...server, url: /http:\S+/.exec(server.output.stdout)[0] };
}

test("with learners in the room, the first Ctrl+C warns and the second stops", async () => {
  const { child, printed, ended, url } = await openRoom();
  await send(url, update(1));
  child.stdin.write(controlC);
  await printed("1 learner is in the room");
  await printed("Download the workspace");
  await printed("Press Ctrl+C again");
  expect((await fetch(url)).status).toBe(200);
  child.stdin.write(controlC);
  expect((await ended).code).toBe(130);
});

test("an empty room stops at once", async () => {
  const { child, ended } = await openRoom();
  child.stdin.write(controlC);
  expect(await ended).toMatchObject({ code: 130, stdout: expect.not.stringContaining("Still") });
});
