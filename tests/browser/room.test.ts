import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { timing } from "../../src/room/protocol.ts";
import { send, serve, update } from "../support/room.ts";
import {
  builtSite,
  button,
  classroomHost,
  course,
  eventually,
  expectAccessible,
  launchOptions,
  openStage,
  runTests,
  setCode,
  takeSolution,
  useSite,
} from "./support/index.ts";

const site = useSite({ types: false });
const [stage] = course.stages;

const openRoom = (port = 0) => serve(builtSite, { room: true, port });
/** Learners reach the laptop over plain HTTP, by a name other than localhost. */
const classroom = ({ port }) => ({ baseURL: `http://${classroomHost}:${port}/` });
const card = (board, name) => board.getByRole("region", { name, exact: true });
const textOf = (locator) => eventually(() => locator.textContent());

async function openBoard({ url, secret }) {
  const board = await site.newPage({ baseURL: url });
  await board.goto(`room/#${secret}`);
  await board.getByRole("heading", { name: "in the room" }).waitFor();
  return board;
}

async function join(page, name) {
  await button(page, "Join the room").click();
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Raise hand").waitFor();
}

function recordRoomRequests(page) {
  const sent = [];
  page.on(
    "request",
    (request) => /room\/api|RoomControls/.test(request.url()) && sent.push(request),
  );
  return sent;
}

test("without --room, a page shows and asks nothing of rooms", async () => {
  const page = await site.newPage(classroom(await serve(builtSite)));
  const requests = recordRoomRequests(page);
  await openStage(page, stage.id);
  await runTests(page);
  expect(await button(page, "Join the room").count()).toBe(0);
  await page.goto("room/");
  await page.getByText("The board needs its link").waitFor();
  expect(requests).toEqual([]);
});

test("a learner joins by choice, is followed on the board without their code, and leaves", async () => {
  const room = await openRoom();
  const board = await openBoard(room);
  expect(board.url()).not.toContain(room.secret);
  await board.reload();

  const page = await site.newPage(classroom(room));
  const requests = recordRoomRequests(page);
  const posted = () => requests.flatMap((request) => request.postData() ?? []);
  await openStage(page, stage.id);
  await setCode(page, `${course.starters[stage.files[0]]}\nconsole.log("private thought");`);
  const [passed, total] = (await runTests(page)).match(/\d+/g);
  await button(page, "Join the room").waitFor();
  expect(posted()).toEqual([]);

  const name = "<img src=x onerror=alert(1)> Zoë";
  await join(page, name);
  await textOf(card(board, "Stages")).toContain(
    `${stage.title}1${name}: Working, ${passed} of ${total}`,
  );
  expect(await card(board, "Stages").locator("img").count()).toBe(0);
  const [failure] = JSON.parse(posted().at(-1)).run.failing;
  await textOf(card(board, "Most failed")).toContain(failure.split(" > ").at(-1));

  await button(page, "Raise hand").click();
  await textOf(card(board, "Raised hands")).toContain(name);
  await board.getByRole("button", { name: "Lower the hand" }).click();
  await button(page, "Raise hand").waitFor();

  await takeSolution(page);
  await runTests(page);
  await textOf(card(board, "Stages")).toContain("Passed");
  expect(posted().join()).not.toContain("private thought");

  const secondTab = await page.context().newPage();
  await secondTab.goto(`stages/${course.stages[1].id}/`);
  await page.close();
  await textOf(card(board, "Stages")).toContain(course.stages[1].title);
  expect(await card(board, "Stages").getByRole("listitem").count()).toBe(1);

  await button(secondTab, name).click();
  await expectAccessible(secondTab);
  await button(secondTab, "Leave the room").click();
  await board.getByRole("heading", { name: "0 in the room" }).waitFor();
});

test("learners carry on while the laptop is away, and reappear when it is back", async () => {
  const room = await openRoom();
  const board = await openBoard(room);
  // Intercepting requests would switch off the browser's cache, which is what keeps tests running.
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage(classroom(room));
  page.setDefaultTimeout(60_000);
  await openStage(page, stage.id);
  await join(page, "Sam");
  const verdict = await runTests(page);

  await room.close();
  await board.getByText("this board is out of date").waitFor();
  await button(page, "Raise hand").click();
  await button(page, "Reconnecting…").waitFor();
  // The second run cannot use a sandbox that was loaded in advance.
  for (let run = 0; run < 2; run++) expect(await runTests(page)).toBe(verdict);

  const again = await openRoom(room.port);
  await board.getByText("The board needs its link").waitFor();
  await board.goto(`room/#${again.secret}`);
  await textOf(card(board, "Raised hands")).toContain(
    `SamStage 01 · ${verdict.replace(" passed", "")}`,
  );
  await button(page, "Sam").waitFor();
});

test("the board ranks who needs help, hides names on request, and fits 300 learners on a projector", async () => {
  const room = await openRoom();
  const board = await openBoard(room);
  await board.setViewportSize({ width: 1280, height: 720 });
  await expectAccessible(board);
  const learner = (n) =>
    update(n, {
      stageId: course.stages[n % 4].id,
      run: { stuckMs: n <= 5 ? timing.stuckAfterMs + n * 600_000 : 0 },
      hand: n % 3 === 0 && n < 20 ? { id: 1, waitedMs: 0 } : undefined,
    });

  for (let n = 1; n <= 20; n++) await send(room.url, learner(n));
  await board.getByRole("heading", { name: "20 in the room" }).waitFor();
  expect(await card(board, "Stuck").getByRole("listitem").first().textContent()).toMatch(
    /^Learner 5.*5\d min$/,
  );
  await expectAccessible(board);
  await board.getByLabel("Hide names").check();
  await eventually(() => board.content()).not.toContain("Learner 5");

  for (let n = 21; n <= 300; n++) await send(room.url, learner(n));
  await board.getByRole("heading", { name: "300 in the room" }).waitFor();
  expect(await board.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    720,
  );
});
