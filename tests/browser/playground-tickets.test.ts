import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtSite, expectAccessible, useSite } from "./support/index.ts";
import { expectIn, expectInSight, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });
const markup = `<img src="x" onerror="document.title='run'"><b>Update</b> 座席`;

test("stage 01 classifies what is typed, keeps it as text, and loads no Mastra", async () => {
  const page = await site.newPage();
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  const { panel, field, press, runSample, card, problem } = await openPlayground(page, 1);

  await field("Message").fill("Please CANCEL my billing account");
  await press("Classify");
  await expectIn(card("Classification"), /intent\s+write\s+topic\s+billing/);
  await expectAccessible(page);

  await field("Message").fill(markup);
  await press("Classify");
  await expectIn(card("Parsed ticket"), "<b>Update</b> 座席");
  expect(await panel.locator("img, b").count()).toBe(0);

  await runSample("A blank id");
  await expectIn(problem, /id[^]*contracts\.ts:\d+/);
  expect(await card("Classification").count()).toBe(0);

  await field("Ticket id").fill("T-1");
  await problem.waitFor({ state: "detached" });
  await field("Message").fill("x".repeat(10_001));
  await press("Classify");
  await expectIn(problem, /10,?000/);
  await field("Message").fill("x".repeat(20_001));
  await press("Classify");
  await expectIn(problem, "too long to try here");

  await press("Raw JSON");
  await field("JSON").fill("{ id: 1 }");
  await press("Classify");
  await expectIn(problem, "not JSON");
  const runtime = [...new Set(fetched)]
    .map((url) => new URL(url).pathname)
    .filter((path) => path.startsWith("/runtime/"));
  expect(runtime).toContainEqual(expect.stringContaining("playground.js"));
  const bytes = runtime.reduce((sum, path) => sum + statSync(join(builtSite, path)).size, 0);
  expect(bytes, "Mastra alone is several megabytes").toBeLessThan(1_500_000);
});

test("stage 02 shows the plan, and refuses one that was tampered with", async () => {
  const { press, runSample, card, problem } = await openPlayground(await site.newPage(), 2);
  await runSample("A write");
  await expectIn(card("Plan"), /requires approval[^]*update\s+Update the workshop label/);
  await press("Tamper with a plan");
  await runSample("An update without approval");
  await expectIn(problem, /approval/i);
});

test("stage 03 shows the trace, waits for approval, and gives a review", async () => {
  const page = await site.newPage();
  const { panel, field, press, runSample, card, download } = await openPlayground(page, 3);
  await runSample("A flaky tool");
  await expectIn(card("Result"), /lookup\s+1\s+failed\s+lookup\s+2\s+complete/);

  await field("Tool").selectOption("works");
  await field("Message").fill(markup);
  await press("Run");
  await expectIn(card("Result"), /suspended[^]*0 calls/);
  await field("Tool").selectOption("always throws");
  await press("Approve and run");
  await expectIn(card("Result"), /update\s+1\s+failed/);
  await field("Tool").selectOption("works");
  await press("Run");
  await press("Approve and run");
  await expectIn(card("Result"), /update\s+1\s+complete/);

  const review = JSON.parse((await download("review.json")).bytes.toString());
  expect(review).toMatchObject({ status: "complete", ticket: { message: markup } });
  await panel.getByText("Show the page").click();
  await expectIn(panel.frameLocator("iframe").locator("body"), markup);
});

test("stage 04 suspends, and is approved or rejected after a reload", async () => {
  const page = await site.newPage();
  const { field, press, runSample, card, step, button, runStatus, reload } = await openPlayground(
    page,
    4,
  );
  const approval = field("Approval document");
  await runSample("A write");
  const rejected = JSON.parse(await approval.inputValue()).runId;
  await runSample("A write");
  const document = JSON.parse(await approval.inputValue());
  expect(document).toMatchObject({
    ticketId: "T-1",
    planHash: expect.stringMatching(/^[\da-f]{64}$/),
  });

  await reload();
  await expectIn(runStatus, "suspended");
  await expectIn(card("Updates filed"), /filed\s+0/);
  await expectAccessible(page);

  await approval.fill(JSON.stringify({ ...document, planHash: "0".repeat(64) }));
  await press("Approve");
  await expectIn(runStatus, "suspended");
  await press("Show what the run asks");
  await press("Approve");
  await expectIn(card("Result"), "Complete after 1 call");
  await expectIn(card("Updates filed"), /filed\s+1/);

  await step("plan").click();
  await expectIn(
    card("Step plan"),
    /success · \d[^]*input[^]*"intent": "write"[^]*output[^]*"requiresApproval": true/i,
  );
  await press("Close");
  expect(await card("Step plan").count()).toBe(0);
  await expectIn(page.locator(":focus"), /^plan/);
  await step("execute").click();
  await press("Re-run from here");
  await expectIn(runStatus, "suspended");

  await reload();
  await field("Stored runs").selectOption(rejected);
  await expect.poll(() => approval.inputValue(), { timeout: 30_000 }).toContain(rejected);
  await press("Reject");
  await expectIn(card("Result"), "rejected");
  await expectIn(card("Updates filed"), /filed\s+1/);

  await press("Clear stored data");
  expect(await runStatus.count()).toBe(0);
  await press("Clear stored data");
  await press("Undo");
  await reload();
  await expectIn(card("Updates filed"), /filed\s+1/);

  await press("Clear stored data");
  await reload();
  expect(await button("Start run").isVisible()).toBe(true);
  expect(await runStatus.count()).toBe(0);
});

test("stage 04 files nothing but what the approval document says", async () => {
  const page = await site.newPage({ viewport: { width: 1280, height: 800 } });
  const { field, press, card, button, idle, problem, runStatus } = await openPlayground(page, 4);
  const approval = field("Approval document");
  await field("Message").fill("Cancel this seat and refund 400 euros");
  await press("Start run");
  await expectInSight(button("Approve"));
  const text = await approval.inputValue();
  const asked = JSON.parse(text);
  const edited = (changes: object) => JSON.stringify({ ...asked, ...changes }, null, 2);

  for (const [document, reason] of [
    [text.replace("400 euros", "40 euros"), "edited: actions"],
    [edited({ actions: [] }), "edited: actions"],
    [edited({ actions: undefined }), "edited: actions"],
    [edited({ actions: [{ ...asked.actions[0], atMost: 40 }] }), "edited: actions"],
    [edited({ runId: "run-other" }), "edited: runId"],
    [edited({ approved: false }), "edited: approved"],
    [edited({ planHash: undefined }), "needs its ticketId and planHash"],
    [edited({ ticketId: "T-2" }), "another ticket or plan"],
    [edited({ planHash: "0".repeat(64) }), "another ticket or plan"],
    ["null", "edited"],
    ["{", "not JSON"],
  ] as const) {
    await approval.fill(document);
    await problem.waitFor({ state: "detached" });
    await button("Approve").dblclick();
    await idle();
    await press("Approve");
    await expectIn(problem, new RegExp(`Refused. The run is still waiting[^]*${reason}`));
    await expectInSight(problem);
    expect(await approval.inputValue()).toBe(document);
    await expectIn(runStatus, "suspended");
    await expectIn(card("Updates filed"), /filed\s+0/);
  }
  await expectAccessible(page);

  const [{ tool, query }] = asked.actions;
  await approval.fill(edited({ actions: [{ query, tool }] }));
  await press("Approve");
  await expectIn(card("Updates filed"), /filed\s+1[^]*refund 400 euros/);
  expect(await problem.count()).toBe(0);
});
