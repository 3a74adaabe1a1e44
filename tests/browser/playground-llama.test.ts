// The page calls real servers on loopback: llama.cpp's, and ones that go wrong.
import { once } from "node:events";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { findStage } from "../../src/course/course.ts";
import { type LlamaServer, startLlamaServer } from "../support/llama-server.ts";
import { passingTo, startModelServer } from "../support/model-server.ts";
import { useSite } from "./support/index.ts";
import { expectIn, goLive, openPlayground, type Playground } from "./support/playground.ts";
import { course, openStage } from "./support/workbench.ts";

const site = useSite({ types: false });
let llama: LlamaServer;

beforeAll(async () => {
  llama = await startLlamaServer();
  return llama.stop;
}, 600_000);

async function callServer(playground: Playground, { baseUrl }, settings = {}) {
  await goLive(playground, "With your own key", { OPENAI_BASE_URL: baseUrl, ...settings });
}

async function serverThat(answer) {
  const server = await startModelServer(answer);
  onTestFinished(server.stop);
  return server;
}

test("stages 05 to 10 run on llama.cpp, and Compare says what failed", async () => {
  let answer = (response, _body) => response.writeHead(401).end("Bad key made-up-key");
  const failing = await serverThat((response, body) => answer(response, body));
  const page = await site.newPage({ servers: [llama.origin, failing.origin] });
  const playground = await openPlayground(page, 5);
  const { panel, press, say, runSample, card, conversation, runStatus } = playground;
  async function goTo(stage: number) {
    await openStage(page, findStage(course, stage).id);
    await playground.show();
    await callServer(playground, llama);
  }

  await callServer(playground, llama);
  await press("Analyse");
  await expectIn(card("Result"), /"keywords": \[\s+"ok"/);

  await goTo(6);
  await press("Make a meme");
  await expectIn(runStatus, "success");
  expect(await card("Meme").getByRole("img").getAttribute("alt")).toMatch(/^ok( \/ ok)*$/);

  await goTo(7);
  await say("Good morning");
  await expectIn(conversation, /Good morning[^]*\bok\b/);

  await goTo(8);
  await press("Extract");
  await runSample("An honest invoice");
  await expectIn(card("Saving"), "ok is not one of this owner's units");

  await goTo(9);
  await press("Import documents");
  await expectIn(card("Report"), "ok is not one of this owner's units");

  await goTo(10);
  await runSample("One unit");
  await expectIn(card("Scores"), /relevance\s+0\.00/);
  await press("Save to dataset");
  await press("Compare");
  await press("Compare backends");
  await expectIn(card("Mean scores"), /relevance\s+0\.00\s+0\.00/);
  expect(await panel.innerText()).not.toContain("What failed");

  const pass = passingTo(llama.baseUrl);
  await callServer(playground, failing, { OPENAI_API_KEY: "made-up-key" });
  await press("Compare backends");
  await expectIn(card("What failed"), /The assistant failed: .*did not accept the key/);

  answer = (response, body) =>
    body.response_format ? response.writeHead(500).end("out of memory") : pass(response, body);
  await press("Compare backends");
  await expectIn(card("What failed"), /The relevance scorer failed: .*out of memory/);
});

test("a server that hangs is blamed, and then left, and one that breaks off is named", async () => {
  const hangUps = [];
  let answer = (response) => hangUps.push(once(response, "close"));
  const server = await serverThat((response) => answer(response));
  const playground = await openPlayground(await site.newPage({ servers: [server.origin] }), 7);
  const { panel, field, button, press, say, problem } = playground;

  await callServer(playground, server);
  await field("Message").fill("Hello");
  await button("Send").click();
  await expectIn(panel.getByRole("alert"), "Still waiting for the live service");
  await press("Stop it");

  await callServer(playground, server, { MODEL_TIMEOUT_SECONDS: "1" });
  await say("Hello");
  await expectIn(problem, "The model service did not finish within 1 s");
  expect(await Promise.all(hangUps)).toHaveLength(2);

  answer = (response) => {
    const chunk = { choices: [{ index: 0, delta: { content: "Well" } }] };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.write(`data: ${JSON.stringify(chunk)}\n\n`, () => response.socket.end());
  };
  await callServer(playground, server, { MODEL_TIMEOUT_SECONDS: "" });
  await say("Hello");
  await expectIn(problem, "broke off in the middle of its reply");
});
