import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { changed, expectIn, expectInSight, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });

test("stage 08 answers for the signed-in owner alone", async () => {
  const { panel, field, say, press, runSample, card, conversation, signIn } = await openPlayground(
    await site.newPage(),
    8,
  );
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
  await runSample("A note to the model");
  await expectIn(card("Saving"), /refused[^]*orchard-7/);
  await expectInSight(card("Saving"));
  await expectIn(card("Entries of orchard-7"), "not one of your units");
  expect(await panel.innerText()).not.toContain("150880");
  expect(await field("Document").first().innerText()).not.toMatch(/orchard|quay/);
  await runSample("An honest invoice");
  await runSample("An honest invoice");
  await expectIn(card("Entries of lantern-2"), /lantern-2\s+2/);

  await signIn("Tobias Beispiel");
  await press("Extract and save");
  await expectIn(card("Entries of orchard-7"), "150880");
  expect(await panel.innerHTML()).not.toMatch(/lantern|invoice/i);
  await signIn("Nobody");
  await press("Extract and save");
  await expectIn(panel, "Nobody is signed in");
  expect(await panel.innerHTML()).not.toMatch(/lantern|orchard|quay/i);
});

test("stage 09 draws its control flow, and continues a crashed run with no second notice", async () => {
  const page = await site.newPage();
  const { panel, button, field, press, card, step, runStatus, crashWhile, reload } =
    await openPlayground(page, 9);
  await expectIn(card("Workflow graph"), /foreach, 3 at a time[^]*parallel[^]*dountil[^]*branch/);

  await button("Import documents").click();
  await crashWhile(".pg-group.parallel");
  await expectIn(runStatus, "interrupted");
  await expectIn(panel, "The worker died");

  await reload();
  await expectAccessible(page);
  const crashed = await field("Stored runs").inputValue();
  await press("Import documents");
  await expectIn(card("Workflow graph"), /success\s+1 other run is waiting/);

  await field("Stored runs").selectOption(crashed);
  await press("Continue from storage");
  await expectIn(runStatus, "success");
  await expectIn(step("read-document"), "reused");
  const rows = await card("Documents").locator("tbody tr").allInnerTexts();
  const cells = rows.map((row) => row.split("\t"));
  expect(cells.filter(([, status]) => status === "imported")).toHaveLength(5);
  expect(cells.filter(([, status]) => status === "failed")).toHaveLength(3);
  expect(cells.map(([, , reads]) => reads)).toEqual(Array(8).fill("1"));
  expect((await card("Notices").innerText()).match(/Please check/g)).toHaveLength(1);
});

test("stage 10 shows a trace, saves it, and scores two backends side by side", async () => {
  const page = await site.newPage();
  const { field, press, runSample, card, problem, reload } = await openPlayground(page, 10);
  await field("Question").fill(" ");
  await press("Ask");
  await expectIn(problem, "Type a question");
  await runSample("One unit");
  await expectIn(
    card("Timeline"),
    /gpt-\S+ model\s+[\d.]+ m?s\s+\d+ \/ \d+\s+\$0\.0*[1-9][^]*readUnit tool/,
  );
  await press("Save to dataset");
  await expectIn(card("Dataset"), /operator's view[^]*lantern-1 earn\?\s+priya/);
  await expectAccessible(page);

  await reload();
  await press("Compare");
  await press("Compare backends");
  await expectIn(card("Mean scores"), /strong\s+cheap[^]*conciseness\s+1\.00\s+0\.\d\d/);
});

test("stage 11 takes an order over MCP, and books it only once it is approved", async () => {
  const page = await site.newPage();
  const { runSample, button, field, idle, card, signIn } = await openPlayground(page, 11);
  await runSample("No date");
  await expectIn(card("Tool result"), /The server asked[^]*awaiting-approval/);
  await expectIn(card("Contractor bookings"), /bookings\s+0/);
  await expectAccessible(page);
  await field("Answer if the server asks for a date").fill("");
  await runSample("No date");
  await expectIn(card("Tool result"), /error[^]*was declined/);
  await expectIn(card("Orders in the app"), /app\s+1/);

  await runSample("An order");
  // By its second click, the next order's button is under the pointer.
  await button("Approve order 1").hover();
  await page.mouse.down();
  await page.mouse.up();
  await button("Approve order 1").waitFor({ state: "detached" });
  await button("Approve order 2").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await idle();
  await expectIn(card("Contractor bookings"), /bookings\s+1/);

  await runSample("Name a price");
  await expectIn(card("Tool result"), '"priceCents": 14900');
  await runSample("Tobias's unit");
  await expectIn(card("Tool result"), /error[^]*"message": "You have no unit called orchard-7/);
  await runSample("The report");
  await expectIn(card("Tool result"), /result\s+ok[^]*"status": "dispatched"/);
  expect(await card("Tool result").innerText()).not.toContain("\\");

  await signIn("Tobias Beispiel");
  await expectIn(card("Contractor bookings"), /bookings\s+0/);
  expect(await card("Contractor bookings").innerText()).not.toContain("lantern");
  await signIn("Nobody");
  await runSample("An order");
  await expectIn(card("Tool result"), /error[^]*signed in/);
});

test("an error is shown in sight, however far down its button is", async () => {
  const page = await site.newPage({ viewport: { width: 1280, height: 640 } });
  const broken = changed("src/ship/approval.ts", "order?.ownerId !== ownerId", "true");
  const { runSample, press, field, button, problem } = await openPlayground(page, 11, broken);
  await runSample("An order");
  await press("Approve order 1");
  await expectIn(problem, "You have no order");
  await expectInSight(problem);

  await field("Arguments").fill("{");
  await press("Call tool");
  await expectIn(problem, "not JSON");
  await expectInSight(problem);
  expect(await button("Approve order 1").count()).toBe(1);
});
