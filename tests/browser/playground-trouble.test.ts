import { expect, test } from "vitest";
import { pickFiles } from "../../src/course/course.ts";
import {
  course,
  editor,
  firstFile,
  firstSolution,
  openStage,
  setCode,
  useSite,
} from "./support/index.ts";
import { changed, expectIn, openPlayground, playgroundOn } from "./support/playground.ts";

const site = useSite({ types: false });

test.for(course.stages)("$id says what its starter leaves to write", async ({ number, files }) => {
  const starters = pickFiles(course.starters, files);
  const { panel, problem, idle } = await openPlayground(await site.newPage(), number, starters);
  // A form may start on given code, to show what goes wrong without the learner's.
  for (const choice of await panel.locator('select:has([value="yours"])').all()) {
    await choice.selectOption("yours");
  }
  if ((await problem.count()) === 0) await panel.locator(".pg-form .primary").click();
  await idle();
  await expectIn(problem, /still to be written[^]*Not implemented: \w+/);
});

test("broken code gets a message that names the cause, and the next run works", async () => {
  const page = await site.newPage();
  await openStage(page, course.stages[0]!.id);
  const { show, press, problem, card, panel } = playgroundOn(page);
  await show();
  const parser = (body: string) =>
    `export const classify = () => undefined;\nexport function parseTicket() { ${body} }`;
  const cases: [code: string, message: RegExp][] = [
    [parser("return ("), /contracts\.ts:2/],
    ["export const other = 1;", /does not export "parseTicket"/],
    ['import pad from "left-pad"; pad();', /left-pad/],
    [parser("throw null;"), /thrown: null/],
    [parser("process.exit(0);"), /process\.exit/],
    [parser("for (;;);"), /endless loop[^]*contracts\.ts:2/],
  ];
  for (const [code, message] of cases) {
    await setCode(page, code);
    await press("Classify");
    await expectIn(problem, message);
  }

  await setCode(page, parser('for (let n = 0; n < 1e5; n++) console.log("<b>", n); return {};'));
  await press("Classify");
  await expectIn(card("Classification"), "wrong shape");
  await expectIn(card("Console"), /<b> 0[^]*cut/);
  expect(await panel.locator("b").count()).toBe(0);

  await setCode(page, firstSolution);
  await press("Classify");
  await expectIn(card("Classification"), /intent\s+read/);
  expect(await problem.count()).toBe(0);
});

test("a typo in a step or a tool is shown with its line", async () => {
  const page = await site.newPage();
  const lineOf = (files, text) => Object.values(files)[0].split(text)[0].split("\n").length;

  const step = changed("src/tickets/workflow.ts", "plan.ticket.id", "plan.tiket.id");
  const { panel, problem, idle } = await openPlayground(page, 4, step);
  await panel.locator(".pg-form .primary").click();
  await idle();
  await expectIn(problem, new RegExp(`reading 'id'[^]*workflow.ts:${lineOf(step, "tiket")}`));
  expect(await problem.count()).toBe(1);

  const tool = changed("src/owners/tools.ts", "records.findUnit", "records.fndUnit");
  const { say } = await openPlayground(page, 8, tool);
  await say("What did orchard-7 earn?");
  await expectIn(problem, new RegExp(`fndUnit is not a[^]*tools.ts:${lineOf(tool, "fndUnit")}`));
});

test("code that never finishes loading can be stopped, and loaded again once mended", async () => {
  const page = await site.newPage();
  await openStage(page, course.stages[0]!.id);
  await setCode(page, `await new Promise(() => {});\n${firstSolution}`);
  await page.getByRole("tab", { name: "Try it" }).click();
  const { panel, press, button } = playgroundOn(page);
  await expectIn(panel, "a promise that never settles");
  await press("Stop it");

  await setCode(page, firstSolution);
  await press("Load my edits");
  expect(await button("Classify").isVisible()).toBe(true);
});

test("a failure leads to its line in the editor, and steps back once that is edited", async () => {
  const page = await site.newPage();
  await openStage(page, course.stages[0]!.id);
  const { show, press, problem } = playgroundOn(page);
  await show();
  await press("Classify");
  await press(new RegExp(`${firstFile}:\\d+`));
  await expectIn(editor(page).locator(".cm-activeLine"), "Not implemented");

  await setCode(page, firstSolution);
  await expectIn(problem, "edited your code since");
  expect(await problem.innerText()).not.toContain("still to be written");
});

test("a run that never ends is stopped, and leaves the stored ones as they were", async () => {
  const page = await site.newPage();
  const files = changed(
    "src/tickets/workflow.ts",
    ".then(planStep)",
    '.dountil(createStep({ id: "again", inputSchema: classificationSchema, outputSchema: classificationSchema, execute: async ({ inputData }) => (await new Promise((go) => setTimeout(go, 5)), inputData) }), async ({ inputData }) => inputData.intent === "write").then(planStep)',
  );
  const { press, runSample, button, problem, runStatus, card, field } = await openPlayground(
    page,
    4,
    files,
  );
  await expectIn(card("Workflow graph"), /dountil\s+again/);
  await runSample("A write");
  await press("A read");
  await button("Start run").click();
  await expectIn(runStatus, "running");
  await press("Stop");
  await expectIn(problem, "Stopped");
  await press("Approve");
  await expectIn(runStatus, "success");
  expect(await field("Stored runs").locator("option").count()).toBe(1);
});
