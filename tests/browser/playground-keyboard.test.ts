import { expect, test } from "vitest";
import { findStage } from "../../src/course/course.ts";
import { button, course, editor, openStage, useSite, verdict } from "./support/index.ts";
import { activate, hasFocus, tabTo } from "./support/keyboard.ts";
import { expectIn, expectInSight, playgroundOn } from "./support/playground.ts";
import { allPassed } from "./support/solutions.ts";

const site = useSite({ types: false });

test("a Mastra stage and its playground are done by keyboard alone", async () => {
  const page = await site.newPage({ viewport: { width: 1280, height: 800 } });
  const { keyboard } = page;
  const { id, files } = findStage(course, 4);
  const playground = playgroundOn(page);
  const { field, card, step, problem, runStatus, idle } = playground;
  async function press(name: string, key?: string) {
    await activate(page, playground.button(name), key);
    await idle();
    expect(await page.locator(".pg:focus-within").count(), `the focus after ${name}`).toBe(1);
  }

  await openStage(page, id);
  await activate(page, page.getByRole("link", { name: "Skip to the editor" }));
  await activate(page, button(page, "Catch up"));
  await page.getByText("You now have the course's code").first().waitFor();
  await tabTo(page, editor(page));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(course.solutions[files[0]!]!);
  await keyboard.press("ControlOrMeta+Enter");
  expect(await verdict(page)).toMatch(allPassed);

  await keyboard.press("Escape");
  await tabTo(page, page.getByRole("tab", { name: "Tests" }));
  await keyboard.press("ArrowRight");
  await idle();
  await press("A write");
  await tabTo(page, field("Message"));
  await keyboard.press("End");
  await keyboard.type(" today");
  await keyboard.press("Enter");
  await expectIn(runStatus, "suspended");

  const approval = field("Approval document");
  await tabTo(page, approval);
  const asked = await approval.inputValue();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(asked.replace(/(?<="planHash": ")./, "x"));
  await press("Approve");
  await expectIn(problem, "another ticket or plan");
  await expectInSight(problem);
  expect(await hasFocus(playground.button("Approve"))).toBe(true);
  await press("Show what the run asks");
  await press("Approve");
  await expectIn(card("Updates filed"), /filed\s+1[^]*label today/);

  await activate(page, step("execute"), "Shift+Tab");
  await press("Re-run from here");
  await press("Close", "Shift+Tab");
  expect(await hasFocus(step("execute"))).toBe(true);
  await press("Reject");
  await expectIn(card("Result"), "rejected");

  await press("Clear stored data");
  await press("Undo", "Shift+Tab");
  await expectIn(card("Result"), "rejected");
});
