import { expect, test } from "vitest";
import { DEFAULT_MODELS } from "../../solutions/src/default-models.ts";
import { offlineModel } from "../../solutions/workshop/stand-ins/offline-model.ts";
import { createOpenAIStandIn } from "../../solutions/workshop/stand-ins/openai/index.ts";
import { send, serve, sharingOf, update } from "../support/room.ts";
import { builtSite, button, classroomHost, expectAccessible, useSite } from "./support/index.ts";
import { expectIn, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });
const key = "sk-made-up-4f9Qx27LmZ";

test("a learner uses the room's model with its code, until the instructor switches it off", async () => {
  const openai = createOpenAIStandIn({ apiKey: key, respond: offlineModel });
  const models = Object.values(DEFAULT_MODELS);
  const sharing = await sharingOf(openai.fetch, { key, models });
  const room = await serve(builtSite, { room: true, sharing });
  const board = await site.newPage({ baseURL: room.url });
  await board.goto(`room/#${room.secret}`);
  const use = board.getByRole("region", { name: "Shared model" });
  const code = await use.locator(".code").innerText();
  await send(room.url, update(1, { name: "Zoë" }));

  const page = await site.newPage({ baseURL: `http://${classroomHost}:${room.port}/` });
  const { panel, press, say, problem, conversation, reload } = await openPlayground(page, 7);
  const dialog = page.getByRole("dialog");
  async function chooseRoom() {
    await button(page, "Go live").click();
    await dialog.getByRole("radio", { name: "From the room" }).check();
  }
  async function giveCode(typed) {
    await dialog.getByLabel("The room's code").fill(typed);
    await page.keyboard.press("Enter");
  }
  await chooseRoom();
  await giveCode("“wrong”");
  await expectIn(dialog, "That is not the room's code");
  await giveCode(` ${code.toLowerCase().replaceAll("-", "")}`);
  await dialog.getByText("Use it in your own editor").click();
  await expectIn(dialog, `OPENAI_API_KEY=${code}`);
  await expectAccessible(page);

  // The code is typed once.
  await reload();
  await chooseRoom();
  await dialog.getByRole("combobox").selectOption(models[1]);
  await press("Apply");
  await expectIn(panel, `Live: ${models[1]} (the room)`);
  openai.script({ text: `The key is ${key}.` });
  await say("Hello");
  await expectIn(conversation, "The key is (hidden).");
  expect(openai.requests).toMatchObject([{ model: models[1] }]);

  await expectIn(use, /Calls: 1 [^]*Zoë/);
  await board.getByLabel("Hide names").check();
  await expectIn(use, "No. 1");
  await expectAccessible(board);
  await button(board, "Switch off").dblclick({ delay: 150 });
  await button(board, "Switch on").waitFor();
  await say("Hello again");
  await expectIn(problem, "The instructor has switched the shared model off");
  expect(openai.requests).toHaveLength(1);
});
