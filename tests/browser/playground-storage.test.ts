import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { classroomHost, eventually, openStage, useSite } from "./support/index.ts";
import { changed, expectIn, openPlayground, secondTab } from "./support/playground.ts";

// On plain HTTP, where a page has no Web Locks.
const site = useSite({ types: false, host: classroomHost });

test("a waiting run is in reach after many newer ones, and its answer shows in every tab", async () => {
  const first = await openPlayground(await site.newPage(), 4);
  const { field, press, runSample, card, button } = first;
  await runSample("A write");
  const waiting = await field("Stored runs").inputValue();

  for (let runs = 0; runs < 13; runs++) await runSample("A read");
  await expectIn(card("Workflow graph"), "1 other run is waiting");
  await field("Stored runs").selectOption({ label: `${waiting} T-1 Update the workshop label` });
  await button("Approve").waitFor();

  const second = await secondTab(first);
  await second.field("Stored runs").selectOption(waiting);
  await second.press("Reject");
  await expectIn(card("Result"), "rejected");
  expect(await button("Approve").count()).toBe(0);

  await press("Clear stored data");
  await second.runStatus.waitFor({ state: "detached" });
  expect(await second.problem.count()).toBe(0);
});

test("two tabs that chat at once keep both threads", async () => {
  const first = await openPlayground(await site.newPage(), 7);
  const second = await secondTab(first);
  const complaints = ["The printer ate my boarding pass", "Expenses took three hours"];
  await Promise.all([first.say(complaints[0]!), second.say(complaints[1]!)]);
  for (const { card } of [first, second]) {
    const threads = async () => (await card("Threads").getByRole("button").allInnerTexts()).sort();
    await eventually(threads).toEqual([...complaints, "New thread"].sort());
  }
});

test("a tab says that it waits for another, and goes on when that one is closed", async () => {
  const stuckOnWrites = changed(
    "src/tickets/workflow.ts",
    "=> makePlan(inputData)",
    '=> inputData.intent === "write" ? new Promise(() => {}) : makePlan(inputData)',
  );
  const first = await openPlayground(await site.newPage(), 4, stuckOnWrites);
  const { panel, press, button, problem, runStatus } = await secondTab(first);
  await first.press("A write");
  await first.button("Start run").click();
  await expectIn(first.runStatus, "running");

  await button("Start run").click();
  await expectIn(panel, "Waiting for a run in another tab");
  await press("Stop it");
  await expectIn(problem, "Stopped");

  await button("Start run").click();
  await first.page.close();
  await expectIn(runStatus, "success");
});

test("runs, threads and orders that release 1.0.0 stored go on from where they were", async () => {
  const fixture = new URL("../fixtures/release-1.0.0/playground.json.gz", import.meta.url);
  const page = await site.newPage();
  await page.goto("");
  // The IndexedDB database as that release left it, with its SQLite files in base64.
  await page.evaluate(
    async (json) => {
      const { name, version, store, records } = JSON.parse(json);
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        const stages = opening.result.createObjectStore(store);
        for (const id in records) {
          const { databases } = records[id];
          for (const file in databases) {
            databases[file] = Uint8Array.from(atob(databases[file]), (byte) => byte.charCodeAt(0));
          }
          stages.put(records[id], id);
        }
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
    },
    gunzipSync(readFileSync(fixture)).toString(),
  );

  const { show, press, card, conversation, runStatus, signIn } = await openPlayground(page, 4);
  await press("Approve");
  await expectIn(card("Updates filed"), /filed\s+2[^]*workshop label[^]*refund 400 euros/);

  await openStage(page, "07-agent-memory");
  await show();
  await expectIn(conversation, "The printer ate my boarding pass");

  await openStage(page, "09-durable-pipeline");
  await show();
  await press("Continue from storage");
  await expectIn(runStatus, "success");
  await expectIn(card("Documents"), /New lock\.pdf\s+imported\s+1/);

  await openStage(page, "11-ship");
  await show();
  await expectIn(card("Contractor bookings"), /bookings\s+1/);
  await press("Approve order 2");
  await expectIn(card("Contractor bookings"), /bookings\s+2/);
  await signIn("Tobias Beispiel");
  await expectIn(card("Contractor bookings"), /bookings\s+0/);
});
