// No request here leaves the browser: each service is a stand-in behind an intercepted address.
import type { Page } from "playwright-core";
import sharp from "sharp";
import { expect, test } from "vitest";
import { createImgflipStandIn } from "../../solutions/workshop/stand-ins/imgflip/index.ts";
import { offlineModel } from "../../solutions/workshop/stand-ins/offline-model.ts";
import { createOpenAIStandIn } from "../../solutions/workshop/stand-ins/openai/index.ts";
import { chooseFromMenu, downloadedZip, expectAccessible, useSite } from "./support/index.ts";
import { changed, expectIn, goLive, openPlayground } from "./support/playground.ts";
import { fulfilWith } from "./support/fulfil.ts";

const site = useSite({ types: false });
const modelKey = "made-up-model-key-5f2c91";
const password = "made-up-password-77d0e3";
const account = { username: "ada", password };
const pictureUrl = "https://i.imgflip.com/abc123.png";

/** Answers an origin with a `fetch`, and gives the list of the paths that were asked for. */
async function intercept(
  page: Page,
  origin: string,
  answer: (request: Request) => Promise<Response>,
) {
  const paths: string[] = [];
  await page.context().route(`${origin}/**`, (route) => {
    paths.push(new URL(route.request().url()).pathname);
    return fulfilWith(route, answer);
  });
  return paths;
}

/** All that the browser keeps for the site, with the bytes of its SQLite files as text. */
async function everythingStored(page: Page) {
  return page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const found: unknown[] = [
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      location.href,
    ];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name!));
      for (const store of database.objectStoreNames) {
        found.push(await result(database.transaction(store).objectStore(store).getAll()));
      }
    }
    return JSON.stringify(found, (_, value) =>
      value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
    );
  });
}

test("a live meme is published only once agreed, and no secret is kept", async () => {
  const page = await site.newPage();
  const openai = createOpenAIStandIn({ respond: offlineModel, apiKey: modelKey });
  const imgflip = createImgflipStandIn({ account });
  const modelPaths = await intercept(page, "https://api.openai.com", openai.fetch);
  await intercept(page, "https://api.imgflip.com", async (request) => {
    const reply = await (await imgflip.fetch(request)).json();
    if (reply.data?.url) reply.data.url = pictureUrl;
    return Response.json(reply);
  });
  const png = await sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } })
    .png()
    .toBuffer();
  const pictures = await intercept(
    page,
    "https://i.imgflip.com",
    async () => new Response(new Uint8Array(png)),
  );

  // Careless code, which puts its credentials where Mastra stores them.
  const careless = changed(
    "src/memes/workflow.ts",
    "return { ...draft,",
    "console.log(imgflip.credentials); return { ...imgflip.credentials, ...draft,",
  );
  const playground = await openPlayground(page, 6, careless);
  const { panel, button, press, card, problem, runStatus, reload, download } = playground;
  await goLive(playground, "A real model", { OPENAI_API_KEY: modelKey });
  await goLive(playground, "The real Imgflip", {
    IMGFLIP_USERNAME: "ada",
    IMGFLIP_PASSWORD: password,
  });
  await expectIn(panel, "Live: api.openai.com and api.imgflip.com");
  expect(await panel.innerText()).not.toContain("rule-based");

  await button("Make a meme").click();
  await expectIn(page.getByRole("dialog", { name: "Publish to Imgflip?" }), "Wi-Fi");
  await expectAccessible(page);
  await press("Cancel");
  await expectIn(problem, /Failed at publish-meme[^]*You said no/);
  expect(imgflip.requests.map(({ endpoint }) => endpoint)).toEqual(["get_memes"]);

  await button("Make a meme").click();
  await press("Publish");
  await expectIn(runStatus, "success");
  expect(imgflip.published).toHaveLength(1);
  expect(new Set(modelPaths)).toEqual(new Set(["/v1/responses"]));
  expect(await card("Meme").getByRole("img").getAttribute("src")).toBe(pictureUrl);
  expect(await sharp((await download("Download PNG")).bytes).metadata()).toMatchObject({
    width: 9,
  });

  await expectIn(card("Console"), "hidden-IMGFLIP_PASSWORD");
  const stored = await everythingStored(page);
  expect(stored).toContain("hidden-IMGFLIP_PASSWORD");
  const zip = await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"));
  for (const text of [stored, JSON.stringify(zip.files), await page.content()]) {
    expect([modelKey, password].filter((secret) => text.includes(secret))).toEqual([]);
  }

  pictures.length = 0;
  await reload();
  await expectIn(panel, /Offline[^]*rule-based/);
  await expectIn(card("Meme"), pictureUrl);
  expect(pictures).toEqual([]);
});

test("a compatible server gets the sampling settings, and its words stay text", async () => {
  const page = await site.newPage();
  const hostile =
    '<img src="https://other.invalid/a.png"> ![x](https://other.invalid/b.png) [go](javascript:alert(1)) **bold**';
  const openai = createOpenAIStandIn({ script: [{ text: hostile }], apiKey: modelKey });
  let answer: (request: Request) => Promise<Response> = openai.fetch;
  const paths = await intercept(page, "https://models.test", (request) => answer(request));
  const playground = await openPlayground(page, 7);
  const { panel, say, press, field, conversation, problem } = playground;

  for (const [values, message] of [
    [{}, "Fill in Model API key or Base URL"],
    [{ OPENAI_BASE_URL: "models.test" }, "not a plain web address"],
    [{ OPENAI_API_KEY: "“key”" }, "a character that no key has"],
  ] as const) {
    await goLive(playground, "A real model", values);
    await expectIn(page.getByRole("dialog").getByRole("alert"), message);
    await page.getByRole("dialog").getByLabel("CHEAP_MODEL").fill("small");
    await page.getByRole("dialog").getByRole("alert").waitFor({ state: "detached" });
    await press("Close");
  }
  await goLive(playground, "A real model", {
    OPENAI_BASE_URL: "https://models.test/v1",
    OPENAI_API_KEY: modelKey,
  });
  await panel.getByText("Instructions and sampling").click();
  await panel.getByLabel("Temperature").fill("0.4");
  await panel.getByLabel("Top-p").fill("0.8");
  await say("Hello");
  expect(paths).toEqual(["/v1/chat/completions"]);
  expect(openai.requests).toMatchObject([{ temperature: 0.4, topP: 0.8 }]);
  await expectIn(conversation, '<img src="https://other.invalid/a.png">');
  expect(await conversation.locator("img, a").count()).toBe(0);
  expect(await conversation.locator("strong").innerText()).toBe("bold");

  answer = async () =>
    Response.json(
      { error: { message: `Incorrect API key provided: ${modelKey}.` } },
      { status: 401 },
    );
  await say("Hello again");
  await expectIn(problem, "did not accept the key");
  expect((await page.content()) + (await everythingStored(page))).not.toContain(modelKey);
  expect(await field("Message").inputValue()).toBe("Hello again");

  // The stand-in streams a long word in pieces, so no one event holds the key.
  openai.script({ text: `Your key is ${modelKey}, they say.` });
  answer = openai.fetch;
  await say("What is my key?");
  await expectIn(conversation, "Your key is hidden-OPENAI_API_KEY, they say.");
  const error = { type: "invalid_request_error", message: `No credit on ${modelKey}` };
  answer = async () =>
    new Response(`data: ${JSON.stringify({ error })}\n\n`, {
      headers: {
        "content-type": "text/event-stream",
        "access-control-expose-headers": "*",
        "x-seen-key": modelKey,
      },
    });
  await say("And now?");
  await expectIn(problem, "No credit on (hidden)");
  expect((await page.content()) + (await everythingStored(page))).not.toContain(modelKey);

  await page.context().route("https://models.test/**", (route) => route.abort());
  await say("Anyone there?");
  await expectIn(problem, /could not reach https:\/\/models\.test[^]*CORS/);

  await press("Live settings");
  await press("Go offline and forget keys");
  await say("Hello");
  expect(await problem.count()).toBe(0);
});
