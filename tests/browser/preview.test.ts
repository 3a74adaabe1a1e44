import { tmpdir } from "node:os";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startWorkshop } from "../support/cli.ts";
import { readText, writeFiles } from "../support/hand-ins.ts";
import { editedCourse } from "../support/tiny-course.ts";
import { launchOptions } from "./support/browser.ts";
import { holdBackTypes } from "./support/workers.ts";
import { eventually, runTests, setCode } from "./support/index.ts";

test("an author's open page follows each save, and outlives a mistake", async () => {
  const root = editedCourse({});
  const { output, printed } = startWorkshop(["dev", "--port", "0"], {
    course: root,
    cwd: tmpdir(),
    // Astro serves no pages if it finds itself under Vitest.
    env: { VITEST: undefined, NODE_ENV: undefined },
  });
  await printed("Ctrl+C");
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await holdBackTypes(page.context());
  await page.goto(`${/http:\S+/.exec(output.stdout)}stages/01-add/`);
  const edit = (path, from, to) =>
    writeFiles(root, { [path]: readText(root, path).replace(from, to) });
  const lesson = "stages/01-add/lesson.mdx";

  await setCode(page, readText(root, "solutions/src/add.ts"));
  expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);

  edit(lesson, "Return the sum.", "<Callout>");
  await page.getByText("lesson.mdx").first().waitFor();
  edit(lesson, "<Callout>", "Return the total.");
  await page.getByText("Return the total.").waitFor();

  edit("solutions/src/add.ts", "left + right;", "right + left;");
  await page.getByText("return right + left;").waitFor({ state: "attached" });
  await eventually(() => page.locator("vite-error-overlay").count()).toBe(0);
  expect(output.stderr).not.toContain("[ERROR]");
});
