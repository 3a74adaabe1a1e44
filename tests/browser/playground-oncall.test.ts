import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { expectIn, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });

test("stage 12 stops a reply half-way, and decides after a reload", async () => {
  const { page, card, idle, say, press, reload, button } = await openPlayground(
    await site.newPage(),
    12,
  );
  await button("Send").click();
  // Pressed from inside the page, so that a busy machine cannot let the reply finish first.
  await page.waitForFunction(() => {
    if (!document.querySelector(".pg-results")?.textContent?.includes("The line")) return false;
    const buttons = [...document.querySelectorAll<HTMLElement>(".pg-form button")];
    buttons.find(({ textContent }) => textContent === "Stop")?.click();
    return true;
  });
  await idle();
  await expectIn(card("Reply"), /stopped\s+The line/);
  expect(await card("Reply").innerText()).not.toContain("approval");

  await say("Restart checkout");
  await reload();
  await expectIn(card("Waiting for you"), /restartService[^]*checkout/);
  await expectIn(card("Restarted so far"), "Nothing.");
  await expectAccessible(page);
  await press("Approve");
  await expectIn(card("Reply"), "answered");

  await say("Restart search and payments");
  await expectIn(card("Waiting for you"), /rollingRestart[^]*search[^]*payments/);
  await press("Decline");
  await reload();
  await expectIn(card("Waiting for you"), "Nothing.");
  await expectIn(card("Restarted so far"), /far\s+checkout$/);
});
