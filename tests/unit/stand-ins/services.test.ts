import { Mastra } from "@mastra/core/mastra";
import { expect, it, vi } from "vitest";
import { createMemeWorkflow } from "../../../solutions/src/memes/workflow.ts";
import { createServices } from "../../../solutions/src/services.ts";
import { createImgflipStandIn } from "../../../solutions/workshop/stand-ins/imgflip/index.ts";
import { offlineModel } from "../../../solutions/workshop/stand-ins/offline-model.ts";
import { createOpenAIStandIn } from "../../../solutions/workshop/stand-ins/openai/index.ts";

const account = { username: "zoe", password: "secret-password", apiKey: "secret-imgflip" };
const keys = { OPENAI_API_KEY: "sk-secret", IMGFLIP_API_KEY: account.apiKey };

/** Runs the pipeline with a `fetch` that hands each live request to a stand-in. */
async function run(settings, confirmPublish?) {
  const openai = createOpenAIStandIn({ respond: offlineModel, apiKey: keys.OPENAI_API_KEY });
  const imgflip = createImgflipStandIn({ account });
  const urls = new Set();
  const fetch = (input, init) => {
    const url = input.url ?? input;
    urls.add(url);
    return (url.includes("imgflip") ? imgflip : openai).fetch(input, init);
  };
  const meme = createMemeWorkflow(createServices(settings, { fetch, confirmPublish }));
  const started = await new Mastra({ workflows: { meme }, logger: false })
    .getWorkflow("meme")
    .createRun();
  const outcome = await started.start({ inputData: { complaint: "Conference Wi-Fi sucks" } });
  expect(JSON.stringify(outcome)).not.toContain("secret");
  return {
    ...outcome,
    urls: [...urls],
    published: imgflip.published,
    models: openai.requests.map(({ model }) => model),
  };
}

it("stays offline when there are keys but nobody asked to go live", async () => {
  expect(await run(keys)).toMatchObject({ status: "success", urls: [] });
});

it.each([
  ["", "https://api.openai.com/v1/responses"],
  ["http://models.invalid/v1/", "http://models.invalid/v1/chat/completions"],
])("with the base URL %j, asks each step's model at %s", async (OPENAI_BASE_URL, url) => {
  const [cheap, strong] = ["gpt-4o-mini", "gpt-4o"];
  const settings = {
    ...keys,
    LIVE_MODEL: "True",
    OPENAI_BASE_URL,
    CHEAP_MODEL: cheap,
    STRONG_MODEL: strong,
  };
  expect(await run(settings)).toMatchObject({
    status: "success",
    urls: [url],
    models: [cheap, cheap, strong, cheap],
  });
});

it("names a key that is refused, without quoting it", async () => {
  const { error } = await run({ LIVE_MODEL: "true", OPENAI_API_KEY: "sk-secret-but-wrong" });
  expect(error.message).toContain("OPENAI_API_KEY");
});

it.each([
  ["a key", keys],
  ["a password", { IMGFLIP_USERNAME: account.username, IMGFLIP_PASSWORD: account.password }],
])("shows the captions, and publishes with %s after a yes", async (_name, login) => {
  const confirm = vi.fn(async () => true);
  const { published, result } = await run({ ...login, LIVE_IMGFLIP: "true" }, confirm);
  expect(confirm.mock.calls).toEqual([[result.captions]]);
  expect(published).toMatchObject([{ captions: result.captions }]);
});

it.each([
  ["the answer is no", async () => false, /chose not to/],
  ["there is nobody to ask", undefined, /PUBLISH_WITHOUT_ASKING/],
])("sends no caption to Imgflip when %s", async (_name, confirm, message) => {
  const { urls, error } = await run({ ...keys, LIVE_IMGFLIP: "true" }, confirm);
  expect([urls, error.message]).toEqual([
    ["https://api.imgflip.com/get_memes"],
    expect.stringMatching(message),
  ]);
});

it("publishes unasked only when told to", async () => {
  const { published } = await run({
    ...keys,
    LIVE_IMGFLIP: "true",
    PUBLISH_WITHOUT_ASKING: "true",
  });
  expect(published).toHaveLength(1);
});
