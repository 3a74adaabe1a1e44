import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { afterAll, expect, test } from "vitest";
import { editedCourse, tinyCourse, tinyRoot } from "../support/tiny-course.ts";
import {
  button,
  classroomHost,
  editor,
  eventually,
  importZip,
  openStage,
  runTests,
  scratchFolder,
  setCode,
  shownCode,
  useSite,
  workshop,
} from "./support/index.ts";

const base = "/school/term-1/";
const folder = mkdtempSync(join(tmpdir(), "tiny-site-"));
const build = (root: string) =>
  workshop("build", "--course", root, "--base", base, "--out", folder);
const site = useSite({
  folder,
  base,
  host: classroomHost,
  types: false,
  build: () => build(tinyRoot),
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the site works under a base path, on plain HTTP, as far as SQLite", async () => {
  const page = await site.newPage();
  const missing: string[] = [];
  page
    .context()
    .on("response", (response) => response.status() >= 400 && missing.push(response.url()));
  await page.goto("");
  await page.getByRole("link", { name: "Start stage 01" }).click();
  await setCode(
    page,
    `import { LibSQLStore } from "@mastra/libsql";
    await new LibSQLStore({ id: crypto.randomUUID(), url: ":memory:" }).init();
    ${tinyCourse.solutions["src/add.ts"]}`,
  );
  expect(await runTests(page)).toBe("3 of 3 passed");
  await page.locator(".passed-card a").click();
  await page.getByRole("tab", { name: "greet.ts" }).waitFor();
  await button(page, "Solution").click();
  await button(page, "Take the solution").waitFor();
  expect(missing).toEqual([]);
});

test("no page points outside the base path", () => {
  const pages = globSync("**/*.html", { cwd: folder });
  const addresses = pages.flatMap(
    (path) =>
      readFileSync(join(folder, path), "utf8").match(/(?<=(href|src|-url)=")\/[^"]*/g) ?? [],
  );
  expect(addresses.length).toBeGreaterThan(0);
  expect(addresses.filter((address) => !address.startsWith(base))).toEqual([]);
});

test("a build refuses a folder that holds other files, and leaves it alone", async () => {
  const out = scratchFolder();
  writeFileSync(join(out, "thesis.txt"), "");
  await expect(workshop("build", "--out", out)).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining("new or empty folder"),
  });
  expect(readdirSync(out)).toEqual(["thesis.txt"]);
});

test(
  "a release with new starters keeps edited files, and updates untouched ones",
  { timeout: 400_000 },
  async () => {
    const page = await site.newPage();
    await openStage(page, "01-add");
    await importZip(page, { "src/add.ts": "", "src/extra.ts": "// My helper" });
    await setCode(page, "// My sum");
    const unused = await site.newPage();
    await openStage(unused, "01-add");
    const revise = (text: string) => `// Second edition\n${text}`;
    await build(
      editedCourse({
        "stages/01-add/starter/src/add.ts": revise,
        "stages/02-greet/starter/src/greet.ts": revise,
        "solutions/src/extra.ts": "// The course's helper",
        "course.json": (json) => {
          const manifest = JSON.parse(json);
          manifest.parts[0].stages[1].given.push("src/extra.ts");
          return JSON.stringify(manifest);
        },
      }),
    );

    // Pages that were open go on saving, and explain what they can no longer fetch.
    await editor(page).pressSequentially(", continued");
    await page.getByText("Saved in this browser").waitFor();
    await button(unused, "Solution").click();
    await unused.getByRole("alert").getByText("Reload the page").waitFor();

    await openStage(page, "01-add");
    expect(await shownCode(page)).toBe("// My sum, continued");
    await button(page, "Compare").click();
    expect(await page.getByLabel("The new starter: src/add.ts").innerText()).toContain(
      "Second edition",
    );
    await page.keyboard.press("Escape");
    await button(page, "Dismiss").click();
    await openStage(page, "01-add");
    expect(await page.getByText("a new starter").count()).toBe(0);

    await openStage(page, "02-greet");
    expect(await shownCode(page)).toContain("Second edition");
    await page.getByRole("tab", { name: "extra.mine.ts" }).click();
    await eventually(() => shownCode(page)).toBe("// My helper");
  },
);
