import { chromium } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { timing } from "../../src/room/protocol.ts";
import { startWorkshop } from "../support/cli.ts";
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

async function openBoard({ url, secret }, prepare = (_page) => undefined) {
  const board = await site.newPage({ baseURL: url });
  await prepare(board);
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
    /^Learner 5.*5\d min/,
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

test("hidden names stay hidden after a reload and in a new window, whatever another window does", async () => {
  const room = await openRoom();
  await send(room.url, update(1));
  const projector = await openBoard(room);
  await projector.getByLabel("Hide names").check();
  await projector.getByLabel("Show as dots").check();

  const laptop = await projector.context().newPage();
  await laptop.goto(`room/#${room.secret}`);
  await textOf(card(laptop, "Stages")).toContain("No. 1");
  await laptop.getByLabel("Hide names").uncheck();
  await textOf(card(laptop, "Stages")).toContain("Learner 1");

  await projector.reload();
  await textOf(card(projector, "Stages")).toContain("No. 1");
  expect(await projector.content()).not.toContain("Learner 1");
  expect(await projector.getByLabel("Show as dots").isChecked()).toBe(true);
});

test("a server that hangs makes the board say that it is out of date, until it answers again", async () => {
  const { child, output, printed } = startWorkshop([
    "serve",
    "--port",
    "0",
    "--room",
    "--site",
    builtSite,
  ]);
  onTestFinished(() => void child.kill("SIGCONT"));
  await printed("Ctrl+C");
  const [, port, secret] = /:(\d+)\/room\/#(\w+)/.exec(output.stdout);
  const url = `http://127.0.0.1:${port}/`;
  await send(url, update(1, { hand: { id: 1, waitedMs: 0 } }));
  const board = await openBoard({ url, secret }, (page) => page.clock.install());
  const lower = board.getByRole("button", { name: "Lower the hand" });

  child.kill("SIGSTOP");
  await eventually(async () => {
    await board.clock.fastForward(timing.staleAfterMs);
    return board.getByRole("alert").allTextContents();
  }).toEqual([expect.stringMatching(/out of date.*as it was at \d\d:\d\d/)]);
  expect(await lower.isDisabled()).toBe(true);
  const columns = board.locator(".board-columns");
  expect(await columns.evaluate((all) => getComputedStyle(all).filter)).toBe("grayscale(1)");
  await expectAccessible(board);

  child.kill("SIGCONT");
  await lower.click();
  await textOf(card(board, "Raised hands")).toContain("No hand is up");
  expect(await board.getByRole("alert").count()).toBe(0);
});

test("code with a syntax error is said not to load, and a hand stays up while its laptop sleeps", async () => {
  const room = await openRoom();
  const board = await openBoard(room);
  const page = await site.newPage(classroom(room));
  await openStage(page, stage.id);
  await join(page, "Sam");
  await setCode(page, "export const = ;");
  await button(page, "Run tests").click();
  await button(page, "Raise hand").click();
  await textOf(card(board, "Raised hands")).toContain("SamStage 01 · the code does not load");

  // On waking, a page finds that the clock has jumped.
  await page.clock.setSystemTime(Date.now() + 10 * 60_000);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await textOf(card(board, "Raised hands")).toMatch(/Sam.*1\d min/);
  await button(page, "Lower hand").waitFor();

  // While it sleeps, the server hears nothing.
  await page.close();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * timing.awayAfterMs });
  onTestFinished(() => vi.useRealTimers());
  await send(room.url, update(1));
  await textOf(card(board, "Raised hands")).toMatch(/Sam.*laptop not answering/);
});

/** Runs in the page. Lists what is cut short, or can be seen only by scrolling. */
function findHidden() {
  const parts = document.querySelectorAll("html, .board-column, .board-card :is(p, bdi, span)");
  return [...parts]
    .filter((part) => part.checkVisibility())
    .filter(
      (part) => part.scrollHeight > part.clientHeight + 2 || part.scrollWidth > part.clientWidth,
    )
    .map((part) => part.className || part.tagName);
}

test("48 and 100 learners on every stage fit a projector, with whole test names and a warning to download", async () => {
  const room = await openRoom();
  const board = await openBoard(room);
  const title = "keeps the first decision when a second, different one arrives for the same order";
  const learner = (n) =>
    update(n, {
      name: `Made-up learner ${n}`,
      stageId: course.stages[n % 12]?.id,
      run: { failing: [`Task 4: Approve somewhere else > ${title}`], stuckMs: n % 5 ? 0 : 1e6 },
      hand: n % 7 ? undefined : { id: 1, waitedMs: n * 10_000 },
    });

  for (const [count, width, height] of [
    [48, 1920, 1080],
    [48, 1280, 720],
    [100, 1920, 1080],
  ]) {
    await board.setViewportSize({ width, height });
    for (let n = 1; n <= count; n++) await send(room.url, learner(n));
    await board.getByRole("heading", { name: `${count} in the room` }).waitFor();
    expect(await board.getByLabel("Show as dots").isChecked()).toBe(count > 60);
    await eventually(() => board.evaluate(findHidden)).toEqual([]);
  }
  await board.getByLabel("Show as dots").uncheck();
  await eventually(() => board.evaluate(findHidden)).toEqual([]);
  expect(await card(board, "Raised hands").innerText()).toContain(title);
  await board.getByText("More → Download the workspace").waitFor();
});
