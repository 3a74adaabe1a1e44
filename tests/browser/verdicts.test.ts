// The page judges as the command line does, which tests/unit/hosts holds to real Vitest.
import { expect, test } from "vitest";
import { corpus, stageOf } from "../support/programs.ts";
import { takeOverExpect, unusualButRight } from "../support/verdict-cases.ts";
import { withHost } from "../unit/hosts/run.ts";
import {
  button,
  classroomHost,
  eventually,
  firstSolution,
  firstStageWith,
  runTests,
  setCode,
  useSite,
  verdict,
} from "./support/index.ts";
import { allPassed } from "./support/solutions.ts";

// Plain HTTP to another machine, where a browser withholds the most.
const site = useSite({ types: false, host: classroomHost, rehearse: true });

test("a worker gives each program in the corpus the result that Node gives", async () => {
  const page = await firstStageWith(site, "");
  await eventually(() => page.workers().some((it) => it.url().endsWith("/worker.js"))).toBe(true);
  const url = page
    .workers()
    .find((it) => it.url().endsWith("/worker.js"))!
    .url();
  const { job } = stageOf(corpus);
  const inWorker = await page.evaluate(
    ({ url, job }) =>
      new Promise((resolve) => {
        const worker = new Worker(url, { type: "module" });
        worker.onmessage = ({ data }) => ["listed", "broken"].includes(data.type) && resolve(data);
        worker.postMessage({ type: "run", job });
      }),
    { url, job },
  );
  const { tests } = await withHost((host) => host.run(job));
  expect(
    inWorker.tests?.map(({ title }) => title),
    inWorker.output ?? inWorker.message,
  ).toEqual(tests.map(({ title }) => title));
});

test("unusual TypeScript passes, and taking over the assertions earns nothing", async () => {
  const page = await firstStageWith(site, unusualButRight + firstSolution);
  expect(await runTests(page)).toMatch(allPassed);
  await setCode(page, `${takeOverExpect} export const parseTicket = () => {};`);
  expect(await runTests(page)).toMatch(/^0 of [1-9]/);
});

test("right code passes when the browser is paused for six seconds during the run", async () => {
  const waits = "await new Promise((resolve) => setTimeout(resolve, 1500));\n";
  const page = await firstStageWith(site, waits + firstSolution);
  const devTools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const signal = (name) =>
    processInfo
      .filter(({ type }) => type === "renderer")
      .forEach(({ id }) => process.kill(id, name));

  await button(page, "Run tests").click();
  await button(page, "Stop").waitFor();
  signal("SIGSTOP");
  await new Promise((resolve) => setTimeout(resolve, 6000));
  signal("SIGCONT");
  expect(await verdict(page)).toMatch(allPassed);
});
