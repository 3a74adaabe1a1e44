import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { createOpenAIStandIn } from "../../solutions/workshop/stand-ins/openai/index.ts";
import { projectFiles } from "../../src/workspace/project.ts";
import { startModelServer } from "../support/model-server.ts";
import {
  button,
  chooseFromMenu,
  chooseZip,
  downloadedZip,
  editor,
  eventually,
  expectAccessible,
  firstStage,
  headline,
  importZip,
  openStage,
  runTests,
  savedFiles,
  setCode,
  shownCode,
  useSite,
} from "./support/index.ts";
import { expectIn, expectInSight, goLive, playgroundOn } from "./support/playground.ts";

const site = useSite({ types: false });
const template = projectFiles();
const [barista, index] = ["src/mastra/agents/barista.ts", "src/mastra/index.ts"];

async function openProject(page: Page) {
  await page.goto("project/");
  await editor(page).waitFor();
  return playgroundOn(page);
}

/** For tests that do not chat, and have no time to load Mastra. */
async function pageWithoutChat() {
  const page = await site.newPage();
  await page.context().route("**/playground.js", () => undefined);
  await openProject(page);
  return page;
}

const download = (page: Page) => downloadedZip(page, () => button(page, "Download").click());

async function edit(page: Page, path: string, text: string) {
  await button(page, "Files").click();
  await page.getByRole("dialog").getByRole("button", { name: path, exact: true }).click();
  await setCode(page, text);
}

async function submitPath(page: Page, path: string) {
  await page.getByRole("dialog").getByRole("textbox").fill(path);
  await page.keyboard.press("Enter");
}

async function addFile(page: Page, path: string, text: string) {
  await button(page, "Files").click();
  await submitPath(page, path);
  await page.locator(".editor-footer").getByText(path).waitFor();
  await setCode(page, text);
}

async function inFiles(page: Page, action: string) {
  await button(page, "Files").click();
  await button(page, action).click();
}

test("the lesson can be followed to its end, with the code that it shows", async () => {
  const page = await site.newPage();
  const { press, say, idle, conversation, card, show } = await openProject(page);
  const [signOff, tool, importLine, toolsLine, newTest] = await page
    .locator(".lesson pre")
    .allInnerTexts();
  await idle();
  await press("Hello!");
  await press("What is on the menu?");
  await expectIn(conversation, /Enjoy![^]*readMenu[^]*mocha 4/);

  await page.locator(".lesson").getByRole("button", { name: "barista.ts" }).first().click();
  expect(await page.locator(".cm-activeLine").innerText()).toContain('"Enjoy!"');
  const agent = template[barista].replace('"Enjoy!"', signOff).replace(/tools: .*/, toolsLine);
  await addFile(page, "src/mastra/tools/roll-dice.ts", tool);
  await edit(page, barista, `${importLine}\n${agent}`);
  await say("Roll a die with 20 sides");
  await expectIn(conversation, /rolled \d+\. Mind the cat\.$/);
  await say("Roll a die with 1 side");
  await expectIn(conversation, /rollDice\s+failed/);

  // The question outlives a reload, and a double click answers it once.
  await press("Order 2 mochas");
  await page.reload();
  await idle();
  await expectIn(card("Run placeOrder?"), /mocha/);
  await expectInSight(button(page, "Approve"));
  expect(await conversation.innerText()).not.toContain("euros");
  await expectAccessible(page);
  await button(page, "Approve").dblclick();
  await idle();
  await expectIn(conversation, /placeOrder\s+success[^]*euros 8/);
  await say("Order a latte");
  await press("Decline");
  await expectIn(conversation, /placeOrder\s+declined/);
  expect(await conversation.innerText()).not.toContain("euros 3.5");

  const tests = `${template["tests/cafe.test.ts"]}\n${newTest}`;
  await edit(page, "tests/cafe.test.ts", tests);
  expect(await runTests(page)).toBe("5 of 5 passed");

  await show();
  await press("Workflow: chalkboard");
  await press("Run");
  await expectIn(page.locator("[data-run-status]"), /success/);
  await press("Scorer: brevity");
  await press("Score it");
  await expectIn(card("Score"), /1$/);

  expect((await download(page)).files).toEqual({
    ...template,
    [barista]: `${importLine}\n${agent}`,
    "src/mastra/tools/roll-dice.ts": tool,
    "tests/cafe.test.ts": tests,
  });
});

test("whatever is registered runs on the picked model, and never sees the key", async () => {
  const key = "made-up-key-81c4e7";
  const openai = createOpenAIStandIn({ respond: () => ({ text: "Live and well." }), apiKey: key });
  const server = await startModelServer(async (response, body) => {
    const { authorization } = response.req.headers;
    const init = { method: "POST", headers: { authorization }, body: JSON.stringify(body) };
    const reply = await openai.fetch("https://api.openai.invalid/v1/chat/completions", init);
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  onTestFinished(server.stop);
  const page = await site.newPage({ servers: [server.origin] });
  const playground = await openProject(page);
  const { press, say, idle, conversation, panel } = playground;
  await idle();
  await press("Workflow: chalkboard");

  // A new agent goes ahead of the open view, which must still get its own input.
  const withPoet = template[index].replace(
    "agents: {",
    `agents: { poet: new Agent({ id: "poet", name: "Poet", model: "anthropic/any",
      instructions: JSON.stringify(process.env) }),`,
  );
  await edit(page, index, `import { Agent } from "@mastra/core/agent";\n${withPoet}`);
  await press("Run");
  await expectIn(page.locator("[data-run-status]"), /success/);

  await goLive(playground, "With your own key", {
    "Model API key": key,
    "Base URL": server.baseUrl,
  });
  await press("Agent: poet");
  await say("A verse, please");
  await expectIn(conversation, "Live and well.");
  expect(JSON.stringify(server.bodies)).toMatch(/NODE_ENV/);
  expect(JSON.stringify(server.bodies)).not.toContain(key);

  // A message for an agent that has gone reaches no other.
  await edit(page, index, template[index]);
  await say("Are you there?");
  expect(await panel.getByRole("button", { pressed: true }).first().innerText()).toMatch(/barista/);
  expect(server.bodies).toHaveLength(1);
});

test("each test file runs alone, and a failure leads to its line", async () => {
  const page = await pageWithoutChat();
  await inFiles(page, "Delete tests/cafe.test.ts");
  await runTests(page);
  await expectIn(page.locator(".run-error"), "There are no tests");

  const counting = (expected: number) => `import { expect, onTestFinished, test } from "vitest";
import { count } from "../src/count.ts";
test("counts", () => {
  expect(count()).toBe(${expected});
});`;
  await addFile(page, "src/count.ts", "let calls = 0;\nexport const count = () => ++calls;");
  await addFile(page, "tests/a.test.ts", counting(1));
  expect(await runTests(page)).toBe("1 of 1 passed");
  await addFile(page, "tests/b.test.ts", counting(2));
  expect(await headline(page)).toBe("Edited since");
  expect(await runTests(page)).toBe("1 of 2 passed");
  await button(page, "b.test.ts, line 4").waitFor();
});

test("the project is saved, shared between tabs, and kept apart from the course", async () => {
  const page = await pageWithoutChat();
  const other = await page.context().newPage();
  await openProject(other);
  await setCode(page, "// Mine");
  await eventually(() => shownCode(other)).toBe("// Mine");

  await inFiles(page, "Delete src/mastra/server.ts");
  await inFiles(page, `Rename ${barista}`);
  await submitPath(page, "src/pip.test.ts");
  await expectIn(page.getByRole("dialog"), "A test runs only if it is in tests/");
  await expectAccessible(page);
  // This path is one of the course's too.
  const [shared] = firstStage.files;
  await submitPath(page, shared);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.reload();
  const { [barista]: moved, "src/mastra/server.ts": deleted, ...kept } = template;
  const saved = await download(page);
  expect(saved.files).toEqual({ ...kept, [shared]: "// Mine" });

  await openStage(other, firstStage.id);
  const workspace = await savedFiles(other);
  expect(Object.values(workspace)).not.toContain("// Mine");
  await chooseZip(page, workspace);
  await expectIn(page.getByRole("dialog"), "That is a workspace of the course");
  await page.keyboard.press("Escape");

  await chooseFromMenu(page, "Start over");
  expect((await download(page)).files).toEqual(template);
  await chooseFromMenu(page, "Backups");
  await button(page, "Restore").first().click();
  expect((await download(page)).files).toEqual(saved.files);

  // As a folder that has been worked in, and zipped on another system.
  const worked = { ...saved.files, [shared]: "\uFEFF// Mine\r\n", ".env": "OPENAI_API_KEY=secret" };
  const zipped = Object.entries(worked).map(([path, text]) => [`Zoë's café/${path}`, text]);
  await chooseFromMenu(page, "Start over");
  await importZip(page, Object.fromEntries(zipped));
  expect((await download(page)).files).toEqual({ ...saved.files, [shared]: "// Mine\n" });
});
