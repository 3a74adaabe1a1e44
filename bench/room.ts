// A bounded load test of the room, on loopback: how long an update takes to reach the board.
import { once } from "node:events";
import { Agent, get, type IncomingMessage, request } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import type { Board, Update } from "../src/room/messages.ts";
import { roomPaths } from "../src/room/protocol.ts";
import { startWorkshop } from "../scripts/drive/workshop.ts";
import { duration, percentile, type Section } from "./measure.ts";
import { course, emptySite } from "./workspaces.ts";

const learners = 300;
const rounds = 20;
/** Five times as often as a page's heartbeat, and every learner at the same instant. */
const roundMs = 1000;
const targetMs = 1000;

/** `passed` carries the round, so that the board shows which update it has seen. */
function updateOf(learner: number, round: number): Update {
  const failing = Array.from(
    { length: 30 },
    (_, index) => `Task 1: A group > a failing test with a title of the usual length, ${index}`,
  );
  return {
    formatVersion: 1,
    id: String(learner).padStart(32, "0"),
    name: String(learner),
    stageId: course.stages[learner % course.stages.length]?.id,
    run: { status: "failed", passed: round, total: 50, failing, stuckMs: learner * 2000 },
  };
}

async function send(url: URL, agent: Agent, update: Update): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const sending = request(url, { method: "POST", headers, agent }).end(JSON.stringify(update));
  const [response] = (await once(sending, "response")) as [IncomingMessage];
  if (response.resume().statusCode !== 200)
    throw new Error(`An update was answered with ${response.statusCode}.`);
}

async function measure(boardLink: URL): Promise<number[]> {
  const site = `http://127.0.0.1:${boardLink.port}/`;
  const [events] = await once(
    get(`${site}${roomPaths.watch}?secret=${boardLink.hash.slice(1)}`),
    "response",
  );
  const latencies: number[] = [];
  // Each learner has a connection of their own, and a list of updates that the board has not shown.
  const crowd = Array.from({ length: learners }, () => ({
    agent: new Agent({ keepAlive: true, maxSockets: 1 }),
    unseen: new Map<number, number>(),
  }));

  createInterface(events).on("line", (line) => {
    if (!line.startsWith("data: ")) return;
    for (const { name, run } of (JSON.parse(line.slice("data: ".length)) as Board).learners) {
      const { unseen } = crowd[Number(name)]!;
      for (const [round, sentAt] of unseen) {
        if (round > (run?.passed ?? -1)) break;
        latencies.push(performance.now() - sentAt);
        unseen.delete(round);
      }
    }
  });

  for (let round = 0; round < rounds; round++) {
    const sentAt = performance.now();
    const sending = crowd.map(({ agent, unseen }, learner) => {
      unseen.set(round, sentAt);
      return send(new URL(roomPaths.update, site), agent, updateOf(learner, round));
    });
    await Promise.all([...sending, sleep(roundMs)]);
  }
  await sleep(2 * targetMs);
  events.destroy();
  for (const { agent } of crowd) agent.destroy();
  const missing = learners * rounds - latencies.length;
  if (missing > 0) throw new Error(`${missing} updates never reached the board.`);
  return latencies;
}

export const room: Section = async function* () {
  const server = startWorkshop(["serve", "--room", "--port", "0", "--site", emptySite()]);
  const link = (await server.printed(/board is at/)).replace(/.* /, "");
  const latencies = await measure(new URL(link)).finally(() => server.child.kill());
  for (const [name, share] of Object.entries({
    median: 0.5,
    "99th percentile": 0.99,
    slowest: 1,
  })) {
    const ms = percentile(latencies, share);
    const work = `Room of ${learners}, update to board, ${name}`;
    yield { work, ours: duration(ms), target: duration(targetMs), met: ms <= targetMs };
  }
};
