import { expect, onTestFinished, test, vi } from "vitest";
import { limits, roomPaths } from "../../../src/room/protocol.ts";
import { send, serve, smallSite, update, watch } from "../../support/room.ts";

const openRoom = (base?: string) => serve(smallSite({}, base), { room: true });

const namesOn = (board) =>
  expect.poll(() => board()?.learners.map(({ name }) => name), { timeout: 30_000 });

function freezeClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
}

test("the board follows learners as they join and leave, under any base", async () => {
  const room = await openRoom("/class/");
  const board = await watch(room);
  await send(room.url, update(1));
  await send(room.url, update(2, { name: " Zoë\n\u202E👩‍💻 " }));
  await namesOn(board).toEqual(["Learner 1", "Zoë 👩‍💻"]);
  expect(board().address).toBe(room.local);
  await send(room.url, { id: update(1).id }, roomPaths.leave);
  await namesOn(board).toEqual(["Zoë 👩‍💻"]);
});

test("the board and its controls need this start's secret", async () => {
  const [room, other] = [await openRoom(), await openRoom()];
  for (const query of ["", "?secret=", `?secret=${other.secret}`]) {
    expect((await fetch(room.url + roomPaths.watch + query)).status).toBe(403);
    expect((await send(room.url, { seat: 1 }, roomPaths.lowerHand + query)).status).toBe(403);
  }
});

test.for([
  ["an empty name", update(1, { name: " \u202E " }), 400],
  ["a long name", update(1, { name: "x".repeat(limits.nameLength + 1) }), 400],
  ["code", update(1, { files: { "src/add.ts": "" } }), 400],
  ["a failure's message", update(1, { run: { message: "" } }), 400],
  ["another version", update(1, { formatVersion: 2 }), 400],
  ["no object", null, 400],
  ["too much", update(1, { name: "x".repeat(limits.messageBytes) }), 413],
])("a message with %s is refused", async ([, message, status]) => {
  const room = await openRoom();
  expect((await send(room.url, message)).status).toBe(status);
  await namesOn(await watch(room)).toEqual([]);
});

test("broken JSON, a stream of unknown length and another site's form are refused", async () => {
  const { url } = await openRoom();
  const statusOf = async (type, body) =>
    (
      await fetch(url + roomPaths.update, {
        method: "POST",
        headers: { "Content-Type": type },
        body,
        duplex: "half",
      })
    ).status;
  const valid = JSON.stringify(update(1));
  expect(await statusOf("application/json", "{")).toBe(400);
  expect(await statusOf("application/json", new Blob([valid]).stream())).toBe(413);
  expect(await statusOf("text/plain", valid)).toBe(415);
});

test("a learner who sends too fast is slowed, and nobody else is", async () => {
  freezeClock();
  const { url } = await openRoom();
  for (let sent = 0; sent < limits.messagesPerLearner; sent++)
    expect((await send(url, update(1))).status).toBe(200);
  expect((await send(url, update(1))).status).toBe(429);
  expect((await send(url, update(2))).status).toBe(200);
  vi.setSystemTime(Date.now() + limits.rateWindowMs);
  expect((await send(url, update(1))).status).toBe(200);
});

test("new ids do not get round the limits on the room's size and on one address", async () => {
  freezeClock();
  const { url } = await openRoom();
  const statuses = [];
  for (let n = 0; n <= limits.messagesPerAddress; n++)
    statuses.push((await send(url, update(n))).status);
  expect(statuses.indexOf(503)).toBe(limits.learners);
  expect(statuses.indexOf(429)).toBe(limits.messagesPerAddress);
});

test("pages hear of a room only while there is one", async () => {
  const room = await openRoom();
  expect((await fetch(room.url)).headers.get("set-cookie")).toContain(
    `workshop-room-${room.port}=open`,
  );
  const plain = await serve(smallSite());
  expect((await fetch(plain.url)).headers.get("set-cookie")).toBeNull();
  expect((await send(plain.url, update(1))).status).toBe(404);
  const headers = { Cookie: `workshop-room-${plain.port}=open` };
  expect((await fetch(plain.url, { headers })).headers.get("set-cookie")).toContain("Max-Age=0");
});
