import { expect, test } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { handOut } from "../../src/workspace/hand-out.ts";
import { lessonFiles } from "../../src/workspace/lessons/files.ts";
import {
  button,
  chooseFromMenu,
  chooseZip,
  course,
  downloadedZip,
  editor,
  eventually,
  expectAccessible,
  firstFile,
  firstSolution,
  firstStage,
  firstStageWith,
  importZip,
  openStage,
  ownSolutions,
  progressLabel,
  runTests,
  savedFiles,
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
    handOut(course, lessonFiles(packageRoot, course), {
      ...course.starters,
      [firstFile]: firstSolution,
    }),
  );

  expect(zip.files).toHaveProperty(["package-lock.json"]);

  const { stdout } = await workshop("grade", zip.path, "--stage", "1", "--json");
  const [{ passed, total }] = JSON.parse(stdout).stages;
  expect(`${passed} of ${total} passed`).toBe(inBrowser);

  const elsewhere = await openWith("");
  await importZip(elsewhere, zip.bytes);
  expect(await runTests(elsewhere)).toBe(inBrowser);
});

test("the lessons and the lockfile are fetched only for a download, which does not depend on them", async () => {
  const page = await site.newPage();
  let asked = 0;
  await page.context().route("**/data/lessons.*", (route) => (asked++, route.abort()));
  await openStage(page, firstStage.id);
  await runTests(page);
  expect(asked).toBe(0);

  const zip = await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"));
  expect(zip.files).toEqual(handOut({ ...course, lockfile: undefined }, {}, course.starters));
  await page.getByText("the zip holds everything but them").waitFor();
});

test("an import shows what it will replace, and can be undone", async () => {
  const page = await openWith("// Mine");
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

  await button(page, "Undo").click();
  expect(await shownCode(page)).toBe("// Mine");
  expect(await page.getByRole("tab", { name: "extra.ts" }).count()).toBe(0);
});

test("untouched starters replace nothing, and the learner chooses among the rest", async () => {
  const [, second, third] = course.stages;
  const [plan, runtime] = [second!.files[0]!, third!.files[0]!];
  const own = ownSolutions([firstStage, second!, third!]);
  const page = await openWith("// Mine");
  await importZip(page, own);
  await eventually(() => progressLabel(page, third!.id)).toBe("Passed");

  await chooseZip(page, {
    ...course.starters,
    [firstFile]: `// From my laptop\n${own[firstFile]}`,
    [plan]: course.solutions[plan]!,
    [runtime]: course.starters[runtime]!.replaceAll("  ", "\t"),
    "src/unwanted.ts": "export {};",
  });
  await page.getByText("Your work on 1 file stays as it is").waitFor();
  expect(await page.locator("dialog li").allTextContents()).toEqual([
    `${firstFile}Replaces yours, which passes`,
    `${plan}The course's solutionReplaces yours, which passes`,
    "src/unwanted.tsNew",
  ]);
  expect(await page.getByLabel(plan).isChecked()).toBe(false);
  await expectAccessible(page);
  await page.getByLabel("src/unwanted.ts").uncheck();
  await button(page, "Import 1 file").click();

  const files = await savedFiles(page);
  expect(files).toMatchObject({ ...own, [firstFile]: `// From my laptop\n${own[firstFile]}` });
  expect(files).not.toHaveProperty(["src/unwanted.ts"]);
});

test("imported stages are tested again, even if the page is left first", async () => {
  const [, second, third, fourth] = course.stages;
  const page = await openWith("// Mine");
  await page.context().route("**/worker.js", (route) => route.abort());
  await importZip(page, { ...ownSolutions([firstStage, second!]), [third!.files[0]!]: "// Begun" });
  await page.getByText("3 imported stages could not be checked").waitFor();
  expect(await progressLabel(page, second!.id)).toBe("Imported, not checked yet");

  await page.context().unroute("**/worker.js");
  await openStage(page, fourth!.id);
  await page.getByText("You have not passed stage 03 yet").waitFor();
  expect(await progressLabel(page, firstStage.id)).toBe("Passed");
  expect(await progressLabel(page, second!.id)).toBe("Passed");
});

test("a zip that cannot be used is refused with the cause", async () => {
  const page = await openWith("// Mine");
  const refusals = [
    [Buffer.from("Not a zip at all, only some text."), "is not a zip"],
    [Buffer.alloc(0), "is empty"],
    [{}, "is empty"],
    [{ "notes.txt": "" }, "all missing"],
    [{ [firstFile]: "", "workshop.json": '{"course":{"id":"other"}}' }, "another course"],
    [{ [firstFile]: " ".repeat(2 ** 20 + 1) }, "over the limit"],
  ] as const;
  for (const [zip, cause] of refusals) {
    await chooseZip(page, zip);
    await page.locator("dialog").getByText(cause).waitFor();
    expect(await page.locator("dialog").innerText()).not.toMatch(/hand-in|grade|send/i);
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
