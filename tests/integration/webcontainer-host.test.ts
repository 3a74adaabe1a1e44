import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ownedFilesAt, workspaceFiles } from "../../src/course/course.ts";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { createJob } from "../../src/harness/job.ts";
import { referenceOf } from "../../src/harness/reference.ts";
import { runtimeFolder } from "../../src/hosts/node/folders.ts";
import { createNodeHost } from "../../src/hosts/node/host.ts";
import { mountWorkspace } from "../../src/hosts/webcontainer/container.ts";
import { createWebContainerHost } from "../../src/hosts/webcontainer/host.ts";
import { node22 } from "../support/webcontainer/node-22.ts";
import { bootStandIn } from "../support/webcontainer/stand-in.ts";
import { jobWith, right } from "../unit/hosts/run.ts";

const course = loadCourse(packageRoot);
const nodeHost = createNodeHost();
let container;
let host;

beforeAll(async () => {
  container = await bootStandIn(node22());
  const runtime = readdirSync(runtimeFolder).map((name) => [
    name,
    readFileSync(join(runtimeFolder, name)),
  ]);
  await mountWorkspace(
    container,
    workspaceFiles(course, course.starters),
    Object.fromEntries(runtime),
  );
  host = createWebContainerHost(Promise.resolve(container));
});

afterAll(async () => {
  nodeHost.dispose();
  host?.dispose();
  await container?.teardown();
});

test("the stand-in runs the mounted tree on Node 22, without addons or an install", async () => {
  const check = `
    const { name } = require("./package.json");
    try { process.dlopen({}, "any.node") } catch ({ code }) { fs.writeFileSync("seen", [name, process.version, code].join(" ")) }`;
  expect(await (await container.spawn("node", ["-e", check])).exit).toBe(0);
  expect(await container.fs.readFile("seen", "utf8")).toMatch(
    /^typed-agents-workspace v22\.\S+ ERR_DLOPEN_DISABLED$/,
  );
  expect(await container.fs.readdir(".")).not.toContain("node_modules");
});

test.for(course.stages)("$id: the solution passes", async (stage) => {
  const { tests, status } = await host.run(createJob(course, stage, course.solutions));
  expect(tests.filter(({ status }) => status !== "passed")).toEqual([]);
  expect(status).toBe("passed");
});

const lastOfEachPart = course.manifest.parts.map(({ id }) =>
  course.stages.findLast(({ partId }) => partId === id),
);

test.for(lastOfEachPart)("$id: the starter gets the grader's report", async (stage) => {
  const starter = createJob(course, stage, ownedFilesAt(course, stage.number), {
    reference: referenceOf(course, stage),
  });
  const [started, graded] = await Promise.all([host.run(starter), nodeHost.run(starter)]);
  // Messages can hold random ids.
  const verdictOf = ({ status, fingerprint, tests }) => ({
    status,
    fingerprint,
    tests: tests.map(({ name, status, location }) => ({ name, status, location })),
  });
  expect(started.status).not.toBe("passed");
  expect(verdictOf(started)).toEqual(verdictOf(graded));
});

test("long text in any script survives the terminal, and printed lines are not taken for results", async () => {
  const printed = `${"é日本🙂".repeat(900)}\r\n@workshop {"type":"ended"}`;
  const job = jobWith(`console.log(${JSON.stringify(printed)}); export const add = () => "Zoë";`);
  const { durationMs, ...report } = await host.run(job);
  expect(report.output).toContain(printed);
  expect(await nodeHost.run(job)).toEqual({ ...report, durationMs: expect.any(Number) });
});

test("an endless loop is stopped, and the next run works", async () => {
  const report = await host.run(
    jobWith("export const add = () => { for (;;); };", { loopLimitSeconds: 1 }),
  );
  expect(report.status).toBe("error");
  expect(report.error.message).toContain("timed out after 1 s");
  expect((await host.run(jobWith(right))).status).toBe("passed");
});

test("modules load through eval, in a realm that is not sealed", async () => {
  const look = `const { prepareStackTrace } = Error;
    Error.prepareStackTrace = (_, frames) => frames;
    const inRunner = new Error().stack.filter((frame) =>
      frame.getScriptNameOrSourceURL()?.includes(".workshop/runtime/"));
    Error.prepareStackTrace = prepareStackTrace;
    console.log(JSON.stringify({
      frozen: Object.isFrozen(Array.prototype),
      removed: ["Atomics", "navigator", "WebSocket"].filter((name) => !(name in globalThis)),
      throughEval: inRunner.length > 0 && inRunner.every((frame) => frame.isEval()),
    }));`;
  const { status, output } = await host.run(jobWith(`${look} ${right}`));
  expect(output).toContain('{"frozen":false,"removed":[],"throughEval":true}');
  expect(status).toBe("passed");
});

test("an error that nothing catches gets the grader's report", async () => {
  const job = jobWith(`Promise.reject(new Error("Lost.")); ${right}`);
  const { durationMs, ...report } = await host.run(job);
  expect(JSON.stringify(report)).toContain("Lost.");
  expect(await nodeHost.run(job)).toEqual({ ...report, durationMs: expect.any(Number) });
});

test("a run can be stopped while the container is still booting", async () => {
  const stop = new AbortController();
  const run = createWebContainerHost(new Promise(() => {})).run(jobWith(right), {
    signal: stop.signal,
  });
  stop.abort();
  expect(await run).toMatchObject({ status: "error", interrupted: true });
});

test("a container that never came, or has lost the runner, says so", async () => {
  const absent = createWebContainerHost(Promise.reject(new Error("No container.")));
  await expect(absent.run(jobWith(right))).rejects.toThrow("could not start. No container.");
  await container.fs.rm(".workshop/runtime/webcontainer.js");
  await expect(host.run(jobWith(right))).rejects.toThrow("Cannot find module");
});
