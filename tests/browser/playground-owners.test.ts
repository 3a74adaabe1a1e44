import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { expectIn, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });

test("stage 08 answers for the signed-in owner alone", async () => {
  const { say, press, card, conversation, signIn } = await openPlayground(await site.newPage(), 8);
  const question = "What did orchard-7 earn?";
  const total = /1,?508\.80/;
  await say(question);
  await conversation.getByText("readUnit").click();
  await expectIn(conversation, '"unitId": "orchard-7"');
  expect(await conversation.innerText()).not.toMatch(total);

  await signIn("Tobias Beispiel");
  await say(question);
  await expectIn(conversation, total);
  await signIn("Nobody");
  await say(question);
  await expectIn(conversation, /readUnit\s+failed/);
  expect(await conversation.innerText()).not.toMatch(total);

  await signIn("Priya Sample");
  await press("Extract");
  await press("A note to the model");
  await expectIn(card("Saving"), /refused[^]*orchard-7/);
  await press("An honest invoice");
  await press("An honest invoice");
  await expectIn(card("Entries of lantern-2"), /lantern-2\s+2/);
});

test("stage 09 draws its control flow, and continues from storage after a crash", async () => {
  const page = await site.newPage();
  const { panel, button, press, card, step, runStatus, idle, reload } = await openPlayground(
    page,
    9,
  );
  await expectIn(card("Workflow graph"), /foreach, 3 at a time[^]*parallel[^]*dountil[^]*branch/);

  await button("Import documents").click();
  // Pressed from inside the page, so that a busy machine cannot let the run finish first.
  await page.waitForFunction(() => {
    if (!document.querySelector('.pg-group.parallel [data-status="running"]')) return false;
    document.querySelector<HTMLElement>(".pg-crash")?.click();
    return true;
  });
  await idle();
  await expectIn(runStatus, "interrupted");
  await expectIn(panel, "The worker died");

  await reload();
  await expectAccessible(page);
  await press("Continue from storage");
  await expectIn(runStatus, "success");
  await expectIn(step("read-document"), "reused");
  const rows = await card("Documents").locator("tbody tr").allInnerTexts();
  const cells = rows.map((row) => row.split("\t"));
  expect(cells.filter(([, status]) => status === "imported")).toHaveLength(5);
  expect(cells.filter(([, status]) => status === "failed")).toHaveLength(3);
  expect(cells.map(([, , reads]) => reads)).toEqual(Array(8).fill("1"));
});

test("stage 10 shows a trace, saves it, and scores two backends side by side", async () => {
  const page = await site.newPage();
  const { field, press, card, problem, reload } = await openPlayground(page, 10);
  await field("Question").fill(" ");
  await press("Ask");
  await expectIn(problem, "Type a question");
  await press("One unit");
  await expectIn(
    card("Timeline"),
    /gpt-\S+ model\s+[\d.]+ m?s\s+\d+ \/ \d+\s+\$0\.0*[1-9][^]*readUnit tool/,
  );
  await press("Save to dataset");
  await expectIn(card("Dataset"), /lantern-1 earn\?\s+priya/);
  await expectAccessible(page);

  await reload();
  await press("Compare");
  await press("Compare backends");
  await expectIn(card("Mean scores"), /strong\s+cheap[^]*conciseness\s+1\.00\s+0\.\d\d/);
});

test("stage 11 takes an order over MCP, and books it only once it is approved", async () => {
  const page = await site.newPage();
  const { press, card, signIn } = await openPlayground(page, 11);
  await press("No date");
  await expectIn(card("Tool result"), /The server asked[^]*awaiting-approval/);
  await expectIn(card("Contractor bookings"), /bookings\s+0/);
  await expectAccessible(page);
  await press("Approve order 1");
  await expectIn(card("Contractor bookings"), /bookings\s+1/);

  await press("Name a price");
  await expectIn(card("Tool result"), '"priceCents": 14900');
  await press("Tobias's unit");
  await expectIn(card("Tool result"), /error[^]*orchard-7/);
  await press("The report");
  await expectIn(card("Tool result"), /result\s+ok/);
  await signIn("Nobody");
  await press("An order");
  await expectIn(card("Tool result"), /error[^]*signed in/);
});
