import { readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { openCache } from "../../../src/grading/cohort/cache.ts";
import { errorReport } from "../../../src/grading/grade.ts";
import { settle } from "../../../src/grading/second-run.ts";
import { createJob } from "../../../src/harness/job.ts";
import { createNodeHost } from "../../../src/hosts/node/host.ts";
import { ownAdd, scratchFolders, writeFiles } from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

const scratch = scratchFolders();
const [stage] = tinyCourse.stages;
const killed = { ...errorReport(stage, "The test process ended with SIGKILL."), interrupted: true };

describe("a second run", () => {
  const slow = `await new Promise((done) => setTimeout(done, 300));\n${ownAdd}`;
  const job = createJob(tinyCourse, stage, { "src/add.ts": slow }, { testLimitSeconds: 0.1 });

  it("follows a real time-out only when the machine is busy, with stretched limits", async () => {
    const host = createNodeHost();
    const first = await host.run(job);
    expect(first.status).toBe("error");
    expect(await settle(host, job, first, {}, async () => 1.1)).toBe(first);
    expect((await settle(host, job, first, {}, async () => 300)).status).toBe("passed");
    host.dispose();
  });

  it.each([
    ["a killed run", killed, {}, 1],
    [
      "a time-out in a cohort",
      errorReport(stage, "It timed out after 5 s."),
      { confirmTimeOuts: true },
      1,
    ],
    ["a run that was stopped on purpose", killed, { signal: AbortSignal.abort() }, 0],
    ["any other error", errorReport(stage, "Syntax error"), { confirmTimeOuts: true }, 0],
  ])("on an idle machine, after %s", async (_name, first, options, runs) => {
    const host = { run: vi.fn() };
    await settle(host, job, first, options, async () => 1);
    expect(host.run.mock.calls).toEqual(Array(runs).fill([job, options]));
  });
});

describe("the cache", () => {
  it("never keeps an interrupted run", async () => {
    const folder = scratch();
    await openCache(folder, { read: true })("key", async () => killed);
    expect(readdirSync(folder)).toEqual([]);
  });

  it("replaces a damaged entry, and grades twins once", async () => {
    const cached = openCache(writeFiles(scratch(), { "key.json": '{"forma' }), { read: true });
    const grade = vi.fn(async () => errorReport(stage, "Syntax error"));
    await Promise.all([cached("key", grade), cached("key", grade)]);
    expect(await cached("key", grade)).toMatchObject({ reused: true, report: { id: stage.id } });
    expect(grade).toHaveBeenCalledTimes(1);
  });
});
