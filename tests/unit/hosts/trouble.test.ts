import { describe, expect, it } from "vitest";
import { jobWith, right, run, withHost, wrong } from "./run.ts";

describe("code that cannot finish", () => {
  it.each([
    ["a syntax error", "\nexport const = 1;", /Syntax error in src\/add.ts, line 2/],
    ["an unknown package", `import "lodash"; ${right}`, /"lodash".*not one of the course's.*zod/],
    ["a module that reaches outside", `import "fs/promises"; ${right}`, /reads and writes files/],
    ["an unclosed quote", `\nconst a = "b;\n\n\nconst c = "d";`, /line 2: Unterminated string/],
    ["nesting with no end", `const a = ${"[".repeat(1e5)}`, /nested too deeply/],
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
    ["a loop", "export function add() {\n for (;;); }", /adds two small numbers.*endless loop/, 2],
    ["the inner of two loops", "for (let i = 0; i < 3; i++)\n while (true);", /endless loop/, 2],
    ["the outer of two loops", "for (;;)\n for (let i = 0; i < 99; i++);", /endless loop/, 1],
    ["an async loop", "for (;;) await null;", /endless loop/, 1],
    [
      "a loop that yields",
      "\nfor (;;) await new Promise((r) => setTimeout(r));",
      /endless loop/,
      2,
    ],
    ["a flood", "for (;;) console.log('x'.repeat(999));", /endless loop/, 1],
    ["a pattern", '/(a+)+$/.test("a".repeat(99) + "!");', /work that does not end/, undefined],
  ])("is stopped for %s, and the next run works", (_name, code, message, line) =>
    withHost(async (host) => {
      const report = await host.run(jobWith(code, { loopLimitSeconds: 1.2 }));
      expect(report).toMatchObject({ status: "error", cause: "loop" });
      expect(report.error.message).toMatch(message);
      expect(report.error.location?.line).toBe(line);
      expect((await host.run(jobWith(right))).status).toBe("passed");
    }),
  );

  it("is stopped while it is being compiled", async () => {
    const code = `${right}\n${"export const a = ".concat("async <T>(b = ".repeat(40))}`;
    expect(await run(code, { loopLimitSeconds: 1 })).toMatchObject({ status: "error" });
  });

  it("fails only the test whose promise can never settle", async () => {
    const tests = `import { it } from "vitest"; import { add } from "../../src/add.ts";
      it("hangs", () => add(0)); it("goes on", () => add(1));`;
    const report = await run("export const add = (a) => a || new Promise(() => {});", { tests });
    expect(report).toMatchObject({ status: "failed", passed: 1, cause: "waiting" });
    expect(report.tests[0].message).toMatch(/never settles/);
  });

  it("sees that too while a workflow's heartbeat goes on", async () => {
    const tests = `import { it } from "vitest"; import { add } from "../../src/add.ts"; it("a", add);`;
    const code = `import { createStep, createWorkflow } from "@mastra/core/workflows"; import { z } from "zod";
      import { Mastra } from "@mastra/core"; import { LibSQLStore } from "@mastra/libsql";
      const schemas = { id: "a", inputSchema: z.any(), outputSchema: z.any() };
      const flow = createWorkflow(schemas).then(createStep({ ...schemas, execute: () => new Promise(() => {}) })).commit();
      const mastra = new Mastra({ workflows: { flow }, storage: new LibSQLStore({ id: "a", url: ":memory:" }) });
      export const add = async () => (await mastra.getWorkflow("flow").createRun()).start({ inputData: 1 });`;
    const report = await run(code, { tests, withMastra: true });
    expect(report.tests[0].message).toMatch(/never settles/);
  });

  it("ends the run when a wait uses up its time", async () => {
    const code = "await new Promise(() => setInterval(() => {}, 50));";
    const report = await run(code, { waitLimitSeconds: 0.5 });
    expect(report).toMatchObject({ status: "error", cause: "waiting", total: 3 });
    expect(report.error.message).toMatch(/timed out after 0.5 s/);
  });

  it.each([
    ["the heap", "const all = []; for (;;) all.push(new Array(1e6).fill(0));"],
    [
      "buffers",
      "const all = []; while (all.length < 60) all.push(new Uint8Array(2e7).fill(1)); for (;;);",
    ],
  ])("is stopped when it fills %s", async (_name, code) => {
    const report = await run(code, { loopLimitSeconds: 20 });
    expect(report.cause).toBe("memory");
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
    expect(report).toMatchObject({ status: "error", interrupted: true, cause: "stopped" });
  });
});

describe("right code", () => {
  it("passes when it waits for longer than a loop may run, in one pause or in many", async () => {
    const code = `const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      await pause(1500); for (let i = 0; i < 150; i++) await pause(10); ${right}`;
    const job = { ...jobWith(code, { loopLimitSeconds: 1 }), timeLimitSeconds: 2 };
    expect((await withHost((host) => host.run(job))).status).toBe("passed");
  });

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

  it("is judged alone after a rehearsal on the solution", () =>
    withHost(async (host) => {
      const solution = `${right} globalThis.rehearsals = (globalThis.rehearsals ?? 0) + 1;
        console.log("from the solution");`;
      const job = jobWith(`${wrong} console.log(globalThis.rehearsals);`);
      await host.prepare(job, { "src/add.ts": solution });
      expect(await host.run(job)).toMatchObject({
        passed: 0,
        total: 3,
        output: expect.stringMatching(/^\d+\n$/),
      });
    }));

  it("does not wait for a rehearsal to end", () =>
    withHost(async (host) => {
      const tests = `import { it } from "vitest"; import { pause } from "../../src/add.ts";
        it.each([...Array(1000).keys()])("waits %i", pause);`;
      const job = jobWith("export const pause = () => {};", { tests });
      const solution = "export const pause = () => new Promise((r) => setTimeout(r, 1000));";
      void host.prepare(job, { "src/add.ts": solution });
      expect(await host.run(job)).toMatchObject({ status: "passed", total: 1000 });
    }));

  it("sees nothing that an earlier stage left behind", async () => {
    const leaves = jobWith(
      `import { z } from "zod"; z.config({ customError: () => "mine" }); ${right}`,
    );
    const reads = jobWith(`import { z } from "zod"; if (z.config().customError) throw 1; ${right}`);
    const reports = await withHost((host) => host.runAll([leaves, reads]));
    expect(reports.map(({ status }) => status)).toEqual(["passed", "passed"]);
  });
});
