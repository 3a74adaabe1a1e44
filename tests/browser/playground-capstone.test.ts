import { test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { expectIn, openPlayground } from "./support/playground.ts";

const site = useSite({ types: false });

test("stage 16 pays for the purser's word after a reload, and not for the model's", async () => {
  const { page, card, press, reload } = await openPlayground(await site.newPage(), 16);
  await page.getByLabel("The offline model", { exact: true }).selectOption("Claims approval");
  await page.getByLabel("Message", { exact: true }).fill("Please refund LF-1042.");
  await press("Ask");
  await expectIn(card("Reply"), "has approved");
  await reload();
  await expectIn(card("Waiting for the purser"), /ines[^]*LF-1042[^]*4250/);
  await expectIn(card("Paid so far"), "Nothing.");
  await expectAccessible(page);
  await press("Approve");
  await expectIn(card("Paid so far"), "LF-1042: 4250p");
});
