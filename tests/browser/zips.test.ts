import { expect, test } from "vitest";
import { workspaceFiles } from "../../src/course/course.ts";
import {
  button,
  chooseFromMenu,
  chooseZip,
  course,
  downloadedZip,
  editor,
  firstFile,
  firstSolution,
  firstStage,
  firstStageWith,
  importZip,
  runTests,
  shownCode,
  useSite,
  workshop,
} from "./support/index.ts";

const site = useSite({ types: false });

const openWith = (code: string) => firstStageWith(site, code);

test("the download is the whole workspace, which the grader and another browser take", async () => {
  const page = await openWith(firstSolution);
  const inBrowser = await runTests(page);
  const zip = await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"));
  expect(zip.files).toEqual(
    workspaceFiles(course, { ...course.starters, [firstFile]: firstSolution }),
  );

  const { stdout } = await workshop("grade", zip.path, "--stage", "1", "--json");
  const [{ passed, total }] = JSON.parse(stdout).stages;
  expect(`${passed} of ${total} passed`).toBe(inBrowser);

  const elsewhere = await openWith("");
  await importZip(elsewhere, zip.bytes);
  expect(await runTests(elsewhere)).toBe(inBrowser);
});

test("an import shows what it will replace, runs nothing, and can be undone", async () => {
  const page = await openWith("// Mine");
  await page.getByLabel("Run as I type").check();
  await page.clock.install();
  await chooseZip(page, {
    [`My work/${firstFile}`]: "\uFEFF// From Windows\r\n// Zoë",
    "My work/src/extra.ts": "export {};",
    "My work/src/tickets/plan.ts": "",
    [`My work/${firstStage.testFile}`]: "// A changed test",
    "My work/node_modules/zod/index.js": "",
    "My work/.env": "OPENAI_API_KEY=secret",
    [`__MACOSX/My work/${firstFile}`]: "",
  });
  await button(page, "Import 3 files").waitFor();
  expect(await page.locator("dialog li").allTextContents()).toEqual([
    "src/extra.tsNew",
    `${firstFile}Replaces yours`,
    "src/tickets/plan.tsReplaces the starter",
  ]);
  expect(await shownCode(page)).toBe("// Mine");

  await button(page, "Import 3 files").click();
  expect(await shownCode(page)).toBe("// From Windows\n// Zoë");
  await page.clock.runFor(5000);
  expect(await page.locator(".verdict [role=status]").textContent()).toBe("Not run yet");

  await button(page, "Undo").click();
  expect(await shownCode(page)).toBe("// Mine");
  expect(await page.getByRole("tab", { name: "extra.ts" }).count()).toBe(0);
});

test("a zip that cannot be used is refused with the cause", async () => {
  const page = await openWith("// Mine");
  const refusals = [
    [Buffer.from("Not a zip at all, only some text."), "is not a zip"],
    [{ "notes.txt": "" }, "all missing"],
    [{ [`a/${firstFile}`]: "", [`b/${firstFile}`]: "" }, "more than one project"],
    [{ [firstFile]: " ".repeat(2 ** 20 + 1) }, "over the limit"],
  ] as const;
  for (const [zip, cause] of refusals) {
    await chooseZip(page, zip);
    await page.locator("dialog").getByText(cause).waitFor();
    await page.keyboard.press("Escape");
  }
  expect(await shownCode(page)).toBe("// Mine");
});

test("lines that are dictated into a long file leave the rest of it alone", async () => {
  const long = Array.from({ length: 200 }, (_, line) => `// Line ${line}\n`).join("");
  const page = await openWith(long);
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.insertText("\n// One\n// Two\n");
  const zip = await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"));
  expect(zip.files[firstFile]).toBe(`${long}\n// One\n// Two\n`);
});
