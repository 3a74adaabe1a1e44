import { describe, expect, it } from "vitest";
import { jobWith, right, run, withHost, wrong } from "./run.ts";

describe("code that cannot finish", () => {
  it.each([
    ["a syntax error", "\nexport const = 1;", /Syntax error in src\/add.ts, line 2/],
    ["an unknown package", `import "lodash"; ${right}`, /"lodash".*not available.*zod/],
    ["a missing file", `import "./gone"; ${right}`, /src\/gone is missing/],
    ["an unhandled rejection", `Promise.reject(new Error("late")); ${right}`, /Unhandled.*late/],
    ["a timer that throws", `setTimeout(() => { throw new Error("x") }); ${right}`, /Uncaught/],
    ["process.exit(0)", `${right} process.exit(0);`, /process.exit\(0\)/],
    ["a caught exit", `${right} try { process.exit(0) } catch {}`, /process.exit\(0\)/],
  ])("ends in an error for %s", async (_name, code, cause) => {
    const report = await run(code);
    expect(report.status).toBe("error");
    expect(report.error.message).toMatch(cause);
  });

  it.each([
    ["a loop", "export function add() { for (;;); }", /adds two small numbers.*endless loop/],
    ["an async loop", "for (;;) await null;", /endless loop/],
    ["a flood", "for (;;) console.log('x'.repeat(999));", /endless loop/],
    ["a promise that never settles", "await new Promise(() => {});", /never settles/],
  ])("is stopped for %s, and the next run works", (_name, code, cause) =>
    withHost(async (host) => {
      const report = await host.run(jobWith(code, { testLimitSeconds: 1.5 }));
      expect(report).toMatchObject({
        status: "error",
        error: { message: expect.stringMatching(cause) },
      });
      expect((await host.run(jobWith(right))).status).toBe("passed");
    }),
  );

  it.each([
    ["the heap", "const all = []; for (;;) all.push(new Array(1e6).fill(0));"],
    [
      "buffers",
      "const all = []; while (all.length < 60) all.push(new Uint8Array(2e7).fill(1)); for (;;);",
    ],
  ])("is stopped when it fills %s", async (_name, code) => {
    const report = await run(code, { testLimitSeconds: 20 });
    expect(report.error.message).toMatch(/MB of memory/);
  });

  it("names a missing export", async () => {
    const report = await run("export const sum = 1;");
    expect(report).toMatchObject({ status: "failed", passed: 0, total: 3 });
    expect(report.tests[0].message).toContain('does not export "add"');
  });

  it("can be stopped", async () => {
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    const job = jobWith("export function add() { for (;;); }");
    const report = await withHost((host) => host.run(job, options));
    expect(report).toMatchObject({ status: "error", interrupted: true });
  });
});

describe("right code", () => {
  it("passes when it is noisy, with its output cut", async () => {
    const report = await run(`for (let i = 0; i < 1e5; i++) console.log(i); ${right}`);
    expect(report.status).toBe("passed");
    expect(report.output).toMatch(/^0\n1\n[^]{7000,9000}was cut\)$/);
  });

  it("passes when it leaves a timer behind", async () => {
    expect((await run(`setInterval(() => {}, 1e6); ${right}`)).status).toBe("passed");
  });

  it("starts from clean state on every run", () =>
    withHost(async (host) => {
      const job = jobWith(`if (globalThis.seen) throw 1; globalThis.seen = true; ${right}`);
      await host.prepare(job);
      expect((await host.run(job)).status).toBe("passed");
      expect((await host.run(job)).status).toBe("passed");
    }));

  it("is judged alone after a rehearsal, which gives way to the run", () =>
    withHost(async (host) => {
      const tests = `
        import { expect, it } from "vitest";
        import { add, rehearsing } from "../../src/add.ts";
        it("adds", () => expect(add(1, 2)).toBe(3));
        it.each([...Array(1000).keys()])("waits %i", () => rehearsing && new Promise((r) => setTimeout(r, 1000)));`;
      const job = jobWith(`${wrong} export const rehearsing = false;`, { tests });
      const solution = `${right} export const rehearsing = true; console.log("rehearsal");`;
      void host.prepare(job, { "src/add.ts": solution });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const report = await host.run(job);
      expect(report).toMatchObject({ status: "failed", passed: 1000, total: 1001 });
      expect(JSON.stringify(report)).not.toContain("rehearsal");
    }));

  it("is not blamed for what an earlier stage left behind", async () => {
    const leaves = jobWith(`setTimeout(() => { throw new Error("late") }, 300); ${right}`);
    const slow = jobWith(`await new Promise((done) => setTimeout(done, 600)); ${right}`);
    const reports = await withHost((host) => host.runAll([leaves, slow]));
    expect(reports[1].status).toBe("passed");
  });
});
