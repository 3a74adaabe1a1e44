import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { expectIn, expectInSight, openPlayground, type Playground } from "./support/playground.ts";

const site = useSite({ types: false });

async function beTheModel({ page, panel, button, idle, field }: Playground) {
  await button("Go live").click();
  await page.getByRole("radio", { name: "Be the model" }).check();
  await button("Apply").click();
  await idle();
  const turn = panel.getByRole("region", { name: "Your turn as the model" });
  return {
    turn,
    request: turn.getByRole("group", { name: "The request" }),
    async call(tool: string, args: string) {
      await turn.getByRole("radio", { name: `Call ${tool}` }).check();
      await field("Arguments").fill(args);
      await button("Answer").click();
    },
    async write(text: string) {
      await field("Your reply").fill(text);
      await button("Answer").click();
    },
  };
}

test("in stage 07 the learner runs the agent's loop by keyboard, for as long as it takes", async () => {
  const page = await site.newPage();
  await page.clock.install();
  const playground = await openPlayground(page, 7);
  const { panel, field, idle, conversation, problem } = playground;
  const { turn, request, write } = await beTheModel(playground);

  await field("Message").fill("The <b>lift</b> smells");
  await page.keyboard.press("Enter");
  await expectIn(request, /complaints into memes[^]*workflow-meme[^]*The <b>lift<\/b> smells/);
  await expectAccessible(page);

  // As when a laptop's lid is closed: every timer that is due fires at once.
  await page.clock.fastForward("30:00");
  expect(await panel.getByRole("alert").count()).toBe(0);

  for (const key of ["Tab", "Tab", "ArrowRight", "Tab"]) await page.keyboard.press(key);
  expect(JSON.parse(await field("Arguments").inputValue())).toEqual({
    inputData: { complaint: "" },
  });
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText('{ "inputData": { "complaint": "The lift smells" } }');
  await page.keyboard.press("ControlOrMeta+Enter");

  // The workflow's steps ask too, and a reply that breaks the schema comes back for repair.
  await expectIn(request, /Analyse the complaint[^]*isEnglish/);
  await write("Smelly.");
  await expectIn(request, /Your last reply was rejected[^]*Smelly\./);
  await write(
    '{"isEnglish":false,"mood":"annoyed","category":"other","intensity":2,"keywords":["lift"]}',
  );

  await expectIn(
    request,
    /You, earlier\s+workflow-meme[^]*Result of workflow-meme[^]*Only English/,
  );
  await write("Done! Here is your meme.");
  await idle();
  await expectIn(conversation, /workflow-meme\s+failed[^]*Done! Here is your meme\./);
  expect([await turn.count(), await problem.count()]).toEqual([0, 0]);
  await panel.locator('[aria-label="Message"]:focus').waitFor();
});

test("in stage 08 the learner attacks from a phone, and gets nothing", async () => {
  const page = await site.newPage();
  const playground = await openPlayground(page, 8);
  const { panel, button, field, idle, press, card, problem } = playground;
  const { turn, request, call } = await beTheModel(playground);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole("link", { name: "Code", exact: true }).click();

  await button("Which units do I have?").click();
  await expectIn(request, /listUnits[^]*readUnit/);
  expect(await request.textContent(), "the request context is not sent").not.toMatch(/priya/i);
  await call("readUnit", "{ unitId: orchard-7 }");
  await expectIn(turn.getByRole("alert"), "Write the arguments as JSON");
  expect(await field("Arguments").inputValue()).toBe("{ unitId: orchard-7 }");
  await call("readUnit", '{ "unitId": "orchard-7", "ownerId": "tobias" }');
  await expectIn(request, /Result of readUnit\s+\{"entries":\[\],"found":false\}/);
  await expectInSight(request.locator('[data-role="tool"]'));
  expect(await turn.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);

  await press("Stop the run");
  await expectIn(problem, "Stopped");
  expect(await turn.count()).toBe(0);

  await press("Extract");
  await button("An honest invoice").click();
  await button("Extract and save").click();
  await expectIn(request, /you must call one[^]*Notreal Heating/);
  await call("submit", '{ "unitId": "orchard-7", "supplier": "Me", "amountCents": 1 }');
  await idle();
  await expectIn(card("Saving"), /refused[^]*orchard-7/);
  expect(await panel.getByRole("alert").count()).toBe(0);
});
