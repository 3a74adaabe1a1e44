// A bounded load test of the shared model, on loopback, with the default limits: what the laptop
// adds to a call when a whole class calls at once, and how soon it refuses one call too many.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { startWorkshop } from "../scripts/drive/workshop.ts";
import { serveFetch } from "../scripts/serve-fetch.ts";
import { DEFAULT_MODELS } from "../solutions/src/default-models.ts";
import { createOpenAIStandIn } from "../solutions/workshop/stand-ins/openai/index.ts";
import { defaultLimits } from "../src/room/model/limits.ts";
import { roomPaths } from "../src/room/protocol.ts";
import { duration, percentile, type Section } from "./measure.ts";
import { emptySite } from "./workspaces.ts";

const learners = 100;
const rounds = 10;
/** The stand-in waits this long, so that every call of a round is in progress together. */
const thinkingMs = 1000;
const key = "sk-made-up-for-the-load-test";
const model = DEFAULT_MODELS.cheap;
const prompt = "The conference Wi-Fi is down again. ".repeat(100);
const answer = "Have you tried turning it off and on again? ".repeat(10);

interface Target {
  baseUrl: string;
  key: string;
}

/** Each learner has an address of their own, as in a room. Linux has all of 127/8 on loopback. */
const crowd = (): Agent[] =>
  Array.from(
    { length: learners },
    (_, index) => new Agent({ keepAlive: true, localAddress: `127.0.0.${index + 2}` }),
  );

async function call(to: Target, agent: Agent, stream: boolean): Promise<[number, number]> {
  const startedAt = performance.now();
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${to.key}` };
  const body = JSON.stringify({ model, stream, messages: [{ role: "user", content: prompt }] });
  const sending = request(`${to.baseUrl}/chat/completions`, { method: "POST", headers, agent });
  const [response] = (await once(sending.end(body), "response")) as [IncomingMessage];
  const { statusCode: status = 0 } = response;
  const reply = await text(response);
  const isWhole = status === 429 || reply.includes(stream ? "[DONE]" : answer);
  if (!isWhole) throw new Error(`A call was answered with ${status}: ${reply}`);
  return [status, performance.now() - startedAt];
}

/** Half of the class streams. */
async function classTimes(to: Target): Promise<number[]> {
  const agents = crowd();
  const calls: [number, number][] = [];
  for (let round = 0; round < rounds; round++) {
    calls.push(...(await Promise.all(agents.map((agent, n) => call(to, agent, n % 2 === 0)))));
  }
  for (const agent of agents) agent.destroy();
  if (calls.some(([status]) => status !== 200)) throw new Error("A call was refused.");
  return calls.map(([, ms]) => ms);
}

/** Everyone sends two calls, which is twice what the room runs at once. */
async function refusalTimes(to: Target): Promise<number[]> {
  const agents = crowd();
  const calls = await Promise.all([...agents, ...agents].map((agent) => call(to, agent, false)));
  for (const agent of agents) agent.destroy();
  const refused = calls.filter(([status]) => status === 429).map(([, ms]) => ms);
  const taken = calls.length - refused.length;
  if (taken !== defaultLimits["room-at-once"]) throw new Error(`${taken} calls were taken.`);
  return refused;
}

export const share: Section = async function* () {
  const respond = (): Promise<{ text: string }> => sleep(thinkingMs, { text: answer });
  const provider = await serveFetch(createOpenAIStandIn({ apiKey: key, respond }).fetch);
  const server = startWorkshop(
    ["serve", "--room", "--share-model", model, "--port", "0", "--site", emptySite()],
    { OPENAI_BASE_URL: provider.baseUrl, OPENAI_API_KEY: key },
  );
  try {
    const { port } = new URL((await server.printed(/course is at/)).replace(/.* /, ""));
    const code = (await server.printed(/OPENAI_API_KEY=/)).replace(/.*=/, "");
    const room = { baseUrl: `http://127.0.0.1:${port}/${roomPaths.model}`, key: code };
    const direct = await classTimes({ baseUrl: provider.baseUrl, key });
    const shared = await classTimes(room);
    for (const [name, part] of Object.entries({ median: 0.5, slowest: 1 })) {
      const [ours = "", baseline] = [shared, direct].map((ms) => duration(percentile(ms, part)));
      yield { work: `Shared model, ${learners} learners at once, ${name} call`, ours, baseline };
    }
    const slowest = percentile(await refusalTimes(room), 1);
    yield { work: "Shared model, twice its limit, slowest refusal", ours: duration(slowest) };
  } finally {
    server.child.kill();
    provider.close();
  }
};
