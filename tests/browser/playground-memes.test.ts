import sharp from "sharp";
import { expect, test } from "vitest";
import { expectAccessible, useSite } from "./support/index.ts";
import { expectIn, openPlayground, type Playground } from "./support/playground.ts";

const site = useSite({ types: false });

/** Every distinct value that an element's text, or one attribute, takes from now on. */
async function record({ panel }: Playground, selector: string, attribute?: string) {
  const seen = await panel.evaluateHandle(
    (root, { selector, attribute }) => {
      const values = new Set<string>();
      new MutationObserver(() => {
        for (const found of root.querySelectorAll(selector)) {
          values.add(String(attribute ? found.getAttribute(attribute) : found.textContent));
        }
      }).observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
      return values;
    },
    { selector, attribute },
  );
  return () => seen.evaluate((values) => [...values]);
}

test("stage 05 shows a repair, and says why a complaint was turned down", async () => {
  const { panel, field, press, runSample, card, problem, reload } = await openPlayground(
    await site.newPage(),
    5,
  );
  await expectIn(panel, "rule-based");
  await field("First replies").selectOption("one invalid reply");
  await press("Analyse");
  await expectIn(card("Result"), /"mood": "frustrated",\s+"category": "technology"/);
  await expectIn(card("Model calls"), /calls\s+2/);

  await field("First replies").selectOption("normal");
  await runSample("Empty");
  await expectIn(problem, /Failed at extract-frustration[^]*empty/);
  await expectIn(card("Model calls"), /calls\s+0/);
  await runSample("French");
  await expectIn(problem, /Failed at extract-frustration[^]*English/);
  await field("Complaint").fill("slow ".repeat(1000));
  await press("Analyse");
  await expectIn(problem, /Failed at extract-frustration[^]*too long/);
  await reload();
  await expectIn(problem, /too long[^]*an earlier run/);
});

test("stage 06 colours its steps as they run, and re-runs from the one that failed", async () => {
  const page = await site.newPage();
  const playground = await openPlayground(page, 6);
  const { panel, field, press, runSample, card, step, problem, runStatus } = playground;
  expect(await panel.locator(".pg-step.mapping").allInnerTexts()).toEqual(
    ["to-brief", "to-draft", "to-meme"].map((id) => expect.stringContaining(id)),
  );

  const statuses = await record(playground, ".pg-step[data-status]", "data-status");
  await field("Trouble").selectOption("Imgflip is down once");
  await press("Wi-Fi");
  expect(await runStatus.count(), "a sample runs nothing").toBe(0);
  await press("Make a meme");
  expect((await statuses()).sort()).toEqual(["failed", "running", "success"]);
  await expectIn(problem, /Failed at publish-meme[^]*Imgflip/);
  expect(await card("Meme").count()).toBe(0);

  await step("publish-meme").click();
  await expectIn(card("Step publish-meme"), /failed[^]*Imgflip[^]*"captions"/);
  await press("Re-run from here");
  await expectIn(runStatus, "success");
  await expectIn(step("write-captions"), "reused");
  await expectIn(card("Model calls"), /calls\s+0/);
  expect(await card("Meme").getByRole("img").getAttribute("alt")).toMatch(/Wi-Fi/);
  await expectAccessible(page);

  await field("Trouble").selectOption("none");
  await runSample("A phone number");
  await expectIn(problem, "Failed at check-content");
  expect(await step("publish-meme").getAttribute("data-status")).toBeNull();
});

test("stage 07 chats to a meme, and finds the thread after a reload", async () => {
  const page = await site.newPage();
  const playground = await openPlayground(page, 7);
  const { panel, say, press, runSample, card, step, conversation, problem, reload, signIn } =
    playground;
  const complaint = "The printer ate my <b>boarding pass</b>";
  await say(" ");
  await expectIn(problem, "Type a message");
  await playground.field("Message").fill(complaint);
  await problem.waitFor({ state: "detached" });
  await say(complaint);
  await conversation.getByRole("img").waitFor();

  const { name, bytes } = await playground.download("Download PNG");
  expect(name).toMatch(/\.png$/);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: "png" });
  expect((await sharp(bytes).stats()).entropy).toBeGreaterThan(1);

  await reload();
  await expectIn(card("Threads"), complaint);
  await expectIn(conversation, complaint);
  expect(await panel.locator("b").count()).toBe(0);
  await conversation.getByRole("img").waitFor();
  await conversation.getByText("workflow-meme").click();
  await expectIn(conversation, /arguments[^]*"complaint"[^]*workflow run[^]*result[^]*"imageUrl"/i);
  await step("write-captions").click();
  await expectIn(card("Step write-captions"), /"captions"/);
  await panel.getByText("Instructions and sampling").click();
  await expectIn(panel, "complaints into memes");
  await expectAccessible(page);

  const replies = await record(playground, ".pg-message.assistant:last-child .pg-text");
  await say("What did I complain about?");
  const answer = await conversation.locator(".pg-message").last().locator(".pg-text").innerText();
  expect(answer).toContain("printer");
  const parts = (await replies()).filter((text) => text !== answer && answer.startsWith(text));
  expect(parts, "the reply was shown before it was whole").not.toEqual([]);

  await press("New thread");
  await say("What did I complain about?");
  expect(await conversation.innerText()).not.toContain("printer");
  await say("slow ".repeat(3000));
  await expectIn(conversation, /No meme was made[^]*too long/);
  await press(complaint);
  await conversation.getByRole("img").waitFor();

  await signIn("Grace");
  await reload();
  expect(await panel.getByLabel("Signed in as").inputValue()).toBe("grace");
  expect(await card("Threads").getByRole("button").allInnerTexts()).toEqual(["New thread"]);
  await press("chat()");
  await runSample("A run that fails");
  await expectIn(card("Reply"), /No meme was made[^]*"memes": \[\]/);
});
