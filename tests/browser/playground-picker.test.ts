// The usual addresses of Ollama, llama.cpp and the hub are intercepted, and never contacted.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Route } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { usualAddresses } from "../../src/models/local-servers.ts";
import { openModelFile } from "../../src/serve/model-file.ts";
import { type CourseServer, startServer } from "../../src/serve/server.ts";
import { openSite } from "../../src/serve/site-folder.ts";
import { type LlamaServer, startLlamaServer } from "../support/llama-server.ts";
import { TINY_REPLY, tinyModel } from "../support/tiny-model.ts";
import { classroomHost, pageWithProfile } from "./support/browser.ts";
import { fulfilWith } from "./support/fulfil.ts";
import { expectAccessible, openStage, scratchFolder, useSite } from "./support/index.ts";
import { expectIn, openPlayground, type Playground, playgroundOn } from "./support/playground.ts";
import { builtSite } from "./support/server.ts";

const site = useSite({ types: false });
const weights = tinyModel();
const anyOrigin = { "access-control-allow-origin": "*" };
const bothTrials = /gave a JSON reply[^]*made a tool call/;

let llama: LlamaServer;
let laptop: CourseServer;
beforeAll(async () => {
  llama = await startLlamaServer();
  const modelFile = await openModelFile(llama.modelFile);
  laptop = await startServer({ site: openSite(builtSite), host: "127.0.0.1", port: 0, modelFile });
});
afterAll(() => Promise.all([llama?.stop(), laptop?.close()]));

function pickerOf({ page, panel, idle }: Playground) {
  const dialog = page.getByRole("dialog");
  return {
    dialog,
    alert: dialog.getByRole("alert"),
    row: (name: string) => dialog.getByRole("group", { name, exact: true }),
    press: (name: string) => dialog.getByRole("button", { name, exact: true }).click(),
    async open(way: string) {
      await panel.getByRole("button", { name: /^(Go live|Live settings)$/ }).click();
      await dialog.getByRole("radio", { name: way }).check();
    },
    async apply() {
      await dialog.getByRole("button", { name: "Apply" }).click();
      await dialog.waitFor({ state: "detached" });
      await idle();
    },
  };
}

function requestsOf(page: Page) {
  const urls: string[] = [];
  page.context().on("request", (request) => urls.push(request.url()));
  return (pattern: RegExp) => urls.filter((url) => /^http/.test(url) && pattern.test(url));
}

const keptCounts = (page: Page) =>
  page.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>) =>
      new Promise<Value>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name!.endsWith(":models"))!;
    const database = await result(indexedDB.open(name!));
    const count = (store: string) => result(database.transaction(store).objectStore(store).count());
    return { models: await count("models"), engine: await count("engine") };
  });

test("one click finds the servers on this machine, and an agent talks to the chosen model", async () => {
  const page = await site.newPage({ servers: [llama.origin] });
  const requests = requestsOf(page);
  const [ollama, llamaCpp] = usualAddresses;
  let running = false;
  await page.context().route(`${llamaCpp}/**`, (route) => {
    if (!running) return route.abort();
    return fulfilWith(route, (sent) => fetch(sent.url.replace(llamaCpp, llama.baseUrl), sent));
  });
  await page.context().route(`${ollama}/**`, (route) => {
    if (!running) return route.abort();
    const data = ["big:70b", "<b>small</b>"].map((id) => ({ id, owned_by: "library" }));
    const error = { message: `${route.request().postDataJSON()?.model} does not support tools` };
    return route.request().method() === "GET"
      ? route.fulfill({ headers: anyOrigin, json: { object: "list", data } })
      : route.fulfill({ headers: anyOrigin, status: 400, json: { error } });
  });

  const playground = await openPlayground(page, 7);
  const { panel, say, conversation, problem } = playground;
  const { dialog, alert, open, press, apply } = pickerOf(playground);
  await open("rule-based");
  expect(requests(/\/v1\//)).toEqual([]);
  await dialog.getByRole("radio", { name: "On this machine" }).check();
  await expectIn(dialog, /No model server answers[^]*ollama pull/);
  await press("Apply");
  await expectIn(alert, "No model has been found");

  running = true;
  await press("Look again");
  await expectIn(dialog, /made no tool call.*big:70b does not support tools/);
  await dialog.getByRole("combobox", { name: "Model" }).selectOption("<b>small</b>");
  await expectIn(dialog, /made no tool call.*<b>small<\/b> does not support tools/);
  await dialog.getByRole("radio", { name: "Found llama.cpp" }).check();
  await expectIn(dialog, bothTrials);
  await expectAccessible(page);

  await dialog.getByLabel("Another address").fill(new URL(llama.origin).host);
  await press("Look again");
  await expectIn(dialog, `Found llama.cpp at ${new URL(llama.origin).host}`);
  await apply();
  await expectIn(panel, "Live: tiny (llama.cpp)");
  await say("Hello");
  await expectIn(conversation, new RegExp(`^${TINY_REPLY}$`, "m"));

  await page.context().route(`${llama.origin}/**`, (route) => route.abort());
  await say("Still there?");
  await expectIn(problem, "Is the server still running?");
});

test("the instructor's model runs in a tab on plain HTTP, is kept, and can be removed", async () => {
  const page = await site.newPage({ baseURL: laptop.local.replace("localhost", classroomHost) });
  const requests = requestsOf(page);
  // As in the browsers that wllama would send to a CDN, which the page's guard would catch.
  await page.addInitScript("delete WebAssembly.Suspending");
  const heavy = /wllama.*\.wasm|\.gguf|\/engine\./;
  const playground = await openPlayground(page, 7);
  const { panel, say, conversation, problem, reload } = playground;
  const { dialog, row, open, press, apply } = pickerOf(playground);
  await open("In this tab");
  await expectIn(row("tiny"), "1 MB · mit licence · from the instructor's laptop");
  await expectIn(row("Qwen3-0.6B-Q8_0"), "640 MB · Apache-2.0 licence");
  expect(requests(heavy)).toEqual([]);

  await row("tiny").getByRole("button", { name: "Download" }).dblclick();
  await expectIn(dialog, bothTrials);
  await expectAccessible(page);
  await apply();
  await expectIn(panel, "Live: tiny (in this tab)");
  await say("Hello");
  await expectIn(conversation, new RegExp(`^${TINY_REPLY}$`, "m"));
  await say("A long story. ".repeat(1000));
  await expectIn(problem, /exceeds the available context/);

  await reload();
  await open("In this tab");
  await expectIn(row("tiny"), "kept in this browser");
  await press("Use");
  await expectIn(dialog, bothTrials);
  expect(requests(/wllama.*\.wasm|\.gguf/)).toHaveLength(2);
  await apply();

  await open("In this tab");
  await press("Remove");
  await expectIn(row("tiny"), "from the instructor's laptop");
  await expect.poll(() => keptCounts(page)).toEqual({ models: 0, engine: 0 });
  await press("Close");
  await say("Hello");
  await expectIn(problem, "You removed tiny");
});

test("a model comes from a hub or a file, and each mishap says what to do", async () => {
  const page = await site.newPage();
  let hub: (route: Route) => unknown = () => undefined;
  await page.context().route("https://huggingface.co/**", (route) => hub(route));
  const playground = await openPlayground(page, 5);
  const { dialog, alert, row, open, press, apply } = pickerOf(playground);
  const openFile = (name: string, buffer: Buffer) =>
    dialog.getByLabel("A GGUF file").setInputFiles({ name, buffer, mimeType: "" });

  await open("In this tab");
  await press("Download");
  await expectIn(dialog, "0 MB of 640 MB");
  await press("Close");
  await open("In this tab");
  await press("Cancel");
  hub = (route) => route.fulfill({ headers: anyOrigin, body: "<h1>Log in to the Wi-Fi</h1>" });
  await press("Download");
  await expectIn(alert, "sent another file than the one on offer");
  expect(await keptCounts(page)).toEqual({ models: 0, engine: 0 });

  await dialog.getByText("Another model").click();
  await openFile("notes.gguf", Buffer.from("Not a model"));
  await expectIn(alert, "notes.gguf is not a model in the GGUF format");
  await openFile("cut.gguf", weights.subarray(0, weights.length / 2));
  await row("cut").getByRole("button", { name: "Use" }).click();
  await expectIn(alert, "The model did not start");
  await press("Remove");
  await openFile("mine.gguf", weights);
  await row("mine").getByRole("button", { name: "Use" }).click();
  await expectIn(dialog, bothTrials);

  hub = (route) =>
    route.request().url() === "https://huggingface.co/ada/small/resolve/main/small.gguf"
      ? route.fulfill({ headers: anyOrigin, body: weights })
      : route.fulfill({ headers: anyOrigin, status: 404 });
  await dialog
    .getByLabel("its address")
    .fill("https://huggingface.co/ada/small/blob/main/small.gguf");
  await press("Look up");
  await expectIn(row("small"), "1 MB · mit licence · from huggingface.co");
  await row("small").getByRole("button", { name: "Download" }).click();
  await expectIn(row("small"), "Runs on");
  await apply();
  await playground.panel.locator(".pg-form .primary").click();
  await playground.idle();
  await expectIn(playground.runStatus, "success");
});

test("a model of the default's size is downloaded and kept whole", async () => {
  const folder = scratchFolder();
  const path = join(folder, "large.gguf");
  writeFileSync(path, weights);
  truncateSync(path, 640e6);
  const modelFile = await openModelFile(path);
  const server = await startServer({
    site: openSite(builtSite),
    host: "127.0.0.1",
    port: 0,
    modelFile,
  });
  onTestFinished(() => server.close());
  // A profile on disk, as a learner has. Any other context keeps its storage in memory.
  const baseURL = server.local.replace("localhost", "127.0.0.1");
  const playground = playgroundOn(await pageWithProfile(join(folder, "profile"), baseURL));
  await openStage(playground.page, "05-structured-output");
  await playground.show();
  const { row, open } = pickerOf(playground);
  await open("In this tab");
  await row("large").getByRole("button", { name: "Download" }).click();
  await row("large").getByText("Runs on").waitFor({ timeout: 120_000 });
  await expectIn(row("large"), "640 MB · mit licence · kept in this browser");
});

test("the offline copy leaves out llama.cpp's WebAssembly", () => {
  const { id } = JSON.parse(readFileSync(`${builtSite}/offline.json`, "utf8"));
  const worker = readFileSync(`${builtSite}/offline-worker.${id}.js`, "utf8");
  expect(worker).toMatch(/assets\/engine\.[\w-]+\.js/);
  expect(worker).not.toMatch(/wllama[^"]*\.wasm/);
});
