import { join } from "node:path";
import { expect, test } from "vitest";
import { editedCourse, tinyCourse } from "../support/tiny-course.ts";
import { serve } from "../support/room.ts";
import { useStandIn } from "../support/webcontainer/in-page.ts";
import {
  builtSite,
  button,
  chooseFromMenu,
  classroomHost,
  course,
  editor,
  eventually,
  expectAccessible,
  openStage,
  runTests,
  setCode,
  shownCode,
  takeSolution,
  useSite,
  workshop,
} from "./support/index.ts";

const site = useSite({ types: false });
const [stage] = course.stages;
const [file] = stage.files;

async function isolatedPage(folder = builtSite) {
  return site.newPage({ baseURL: (await serve(folder)).url });
}

async function choose(page, name) {
  await chooseFromMenu(page, "Choose where tests run");
  await page.getByRole("radio", { name }).check();
  await button(page, "Use this one").click();
}

async function openTerminal(page) {
  await page.getByRole("tab", { name: "Terminal" }).click();
  await page.locator(".xterm-rows").getByText("$").waitFor();
}

async function enter(page, command) {
  await page.getByRole("textbox", { name: "Terminal input" }).focus();
  await page.keyboard.type(command);
  await page.keyboard.press("Enter");
}

const screen = (page) => eventually(() => page.locator(".xterm-rows").textContent());

test("it loads only when chosen, runs the starter and the solution, and stays chosen", async () => {
  const page = await isolatedPage();
  const { received } = await useStandIn(page);
  const loaded = [];
  page.on(
    "request",
    (request) =>
      /headless|files\.json|\/(start|Terminal)\./.test(request.url()) && loaded.push(request.url()),
  );
  await openStage(page, stage.id);
  const embedded = await runTests(page);
  expect(loaded).toEqual([]);

  await choose(page, "WebContainer");
  expect(await runTests(page)).toBe(embedded);
  await takeSolution(page);
  expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);
  expect(loaded).toHaveLength(3);
  const runs = received.filter(
    ({ name, args }) => name === "writeFile" && args[1].startsWith('{"type":"run"'),
  );
  // The second verdict comes after a first look at the test that failed.
  expect(runs.map(({ args }) => "only" in JSON.parse(args[1]).job).sort()).toEqual([
    false,
    false,
    true,
  ]);

  await page.reload();
  await openTerminal(page);
  await page.frame({ url: /headless/ }).evaluate(() => globalThis.failWith("Out of memory."));
  await page.getByText("The WebContainer has failed. Out of memory.").waitFor();
  await choose(page, "Embedded runner");
  expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);
  expect(await page.getByRole("tab", { name: "Terminal" }).count()).toBe(0);
});

test("the terminal runs Node, and files sync both ways with nothing lost", async () => {
  const page = await isolatedPage();
  const { fs } = await useStandIn(page);
  await openStage(page, stage.id);
  await choose(page, "WebContainer");
  await openTerminal(page);
  await enter(page, "node --version");
  await screen(page).toContain("v22.");
  expect(page.frame({ url: /headless/ }).url()).not.toContain("client_id");
  const { packages } = JSON.parse(await fs.readFile("package-lock.json", "utf8"));
  expect(packages).toHaveProperty(["node_modules/vitest", "integrity"]);

  await setCode(page, "// from the editor");
  await eventually(() => fs.readFile(file, "utf8")).toBe("// from the editor");
  await enter(page, `echo '// from the terminal' > ${file}`);
  await eventually(() => shownCode(page)).toContain("// from the terminal");
  await button(page, "Undo").click();
  await eventually(() => fs.readFile(file, "utf8")).toBe("// from the editor");

  await enter(page, "echo 'export {}' > src/extra.ts; echo notes > src/notes.md");
  await page.getByRole("tab", { name: "extra.ts" }).waitFor();
  await page.getByText("Not saved from the terminal: src/notes.md").waitFor();
  await expectAccessible(page);

  await enter(page, "exit");
  await screen(page).toContain("Press any key");
  await page.keyboard.press("Space");
  await screen(page).toMatch(/new one\..*\$/);
  await page.keyboard.press("Shift+Tab");
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("Terminal");

  await page.reload();
  await page.getByRole("tab", { name: "extra.ts" }).waitFor();
});

const never = () => new Promise(() => {});
const failures = {
  "plain HTTP": {
    why: "needs HTTPS or localhost",
    open: async () => site.newPage({ baseURL: site.url().replace("127.0.0.1", classroomHost) }),
  },
  "a host without the headers": { why: "not cross-origin isolated", open: () => site.newPage() },
  "no connection": {
    why: "You are offline",
    // The site's own files still load, as they do from a classroom laptop or the offline copy.
    before: (page) =>
      page.evaluate(() => Object.defineProperty(navigator, "onLine", { value: false })),
  },
  "a blocked frame": {
    why: "A firewall or a content blocker",
    standIn: { blocked: true },
    waitsFrom: (page) => page.evaluate(() => globalThis.frameLoaded),
  },
  "a slow boot": {
    why: "still starting after 60 seconds",
    standIn: { boot: never },
    waitsFrom: (_page, received) => received.length > 0,
  },
  "a refusal": {
    why: "No licence.",
    standIn: { boot: () => Promise.reject(new Error("No licence.")) },
  },
};

test.for(Object.keys(failures))(
  "with %s it says why, and offers the embedded runner",
  async (name) => {
    const { why, open = isolatedPage, before, standIn, waitsFrom } = failures[name];
    const page = await open();
    const { received } = await useStandIn(page, standIn);
    if (waitsFrom) await page.clock.install();
    await openStage(page, stage.id);
    await setCode(page, course.solutions[file]);
    const code = await shownCode(page);
    await before?.(page);
    await page.evaluate(() => {
      const onLoad = ({ target }) => (globalThis.frameLoaded ||= target.tagName === "IFRAME");
      document.addEventListener("load", onLoad, { capture: true });
    });
    await choose(page, "WebContainer");
    if (waitsFrom) {
      await eventually(() => waitsFrom(page, received)).toBe(true);
      for (const ms of [15_000, 45_000]) await page.clock.fastForward(ms);
    }

    const alert = page.getByRole("alert").filter({ hasText: "could not start" });
    expect(await alert.textContent()).toContain(why);
    await button(page, "Use the embedded runner").click();
    expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);
    expect(await shownCode(page)).toBe(code);
  },
);

test("course.json can make it the default, under a base path and with a licence key", async () => {
  const root = editedCourse({
    "course.json": (text) => JSON.stringify({ ...JSON.parse(text), defaultHost: "webcontainer" }),
  });
  const out = join(root, "site");
  const key = ["--webcontainer-key", " wc_api_made_up\n"];
  await workshop("build", "--course", root, "--base", "/class/", "--out", out, ...key);
  const page = await isolatedPage(out);
  await useStandIn(page);
  await openStage(page, "01-add");
  await openTerminal(page);
  const frame = new URL(page.frame({ url: /headless/ }).url());
  expect(frame.searchParams.get("client_id")).toBe("wc_api_made_up");
  await enter(
    page,
    `echo '${tinyCourse.solutions["src/add.ts"].replaceAll("\n", "")}' > src/add.ts`,
  );
  await eventually(() => editor(page).textContent()).toContain("return left + right");
  expect(await page.getByText("new starter").count()).toBe(0);
  expect(await runTests(page)).toMatch(/^(\d+) of \1 passed$/);
});
