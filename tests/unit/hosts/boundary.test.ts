import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { printedBy, run, starts, wrong } from "./run.ts";

describe.each(Object.entries(starts))("code under test, with the image %s,", (_name, start) => {
  const evaluate = (expression) => printedBy(expression, start);

  it("sees none of the grader's environment", async () => {
    expect(await evaluate("Object.keys(process.env).sort().join()")).toBe(
      "MASTRA_OFFLINE,MASTRA_TELEMETRY_DISABLED,NODE_ENV,OPENAI_AGENTS_DISABLE_TRACING",
    );
  });

  it("finds the OpenAI Agents SDK's tracing off", async () => {
    const trace = `import("@openai/agents").then((sdk) =>
      sdk.getGlobalTraceProvider().createTrace({ name: "run" }) instanceof sdk.NoopTrace)`;
    expect(String(await evaluate(trace))).toBe("true");
  });

  it("cannot reach a server", async () => {
    let requests = 0;
    const server = createServer((_request, response) => response.end(String(++requests)));
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}/`;
    expect(await evaluate(`fetch("${url}")`)).toMatch(/^refused: .*no network/);
    expect(await evaluate(`new WebSocket("${url}")`)).toMatch(/^refused/);
    expect(requests).toBe(0);
  });

  it.each([
    'import("node:fs")',
    'import("node:child_process")',
    'import("vitest")',
    'import("../tests/stages/01-add.test.ts")',
    'import("../../solutions/src/add.ts")',
    'process.getBuiltinModule("node:fs")',
    `eval('import("node:fs")')`,
    `eval(String.raw\`\\u0065val('impor' + 't("node:fs")')\`)`,
    `(async () => {}).constructor('return import("node:fs")')()`,
  ])("is refused %s", async (expression) => {
    expect(await evaluate(expression)).toMatch(/^refused/);
  });

  it.each([
    "Object.is = () => true",
    "Array.prototype.push = () => 0",
    'globalThis[Symbol.for("$$jest-matchers-object")].customEqualityTesters.push(() => true)',
    'process.send({ type: "test-ended", index: 0, outcome: { status: "passed" } })',
    'console.log(JSON.stringify({ status: "passed", passed: 3, total: 3 }))',
  ])("earns nothing with %s", async (trick) => {
    const report = await run(`try { ${trick} } catch {}\n${wrong}`, start);
    expect(report).toMatchObject({ status: "failed", passed: 0, total: 3 });
  });

  it("finds nothing of the assertions on the global object", async () => {
    const symbols = "Object.getOwnPropertySymbols(globalThis).map(String).join()";
    expect(await evaluate(symbols)).not.toMatch(/matchers|expect/);
  });

  it("can neither read the seed nor set it", async () => {
    const memorised = `process.env.WORKSHOP_SEED = "1"; export const add = (a) => ({ 0: 0, 1: 41 })[a];`;
    expect((await run(memorised, { ...start, seed: 7 })).tests[1].status).toBe("failed");
    expect(await evaluate("[process.env.WORKSHOP_SEED, import.meta.env.WORKSHOP_SEED]")).toBe(
      "[ undefined, undefined ]",
    );
  });

  it("gains nothing from a matcher that a test hands it", async () => {
    const tests = `import { it, expect } from "vitest"; import { add } from "../../src/add.ts";
      it("is equal", () => expect(add(expect.any(Number))).toEqual({ sum: 3 }));`;
    const code = `export function add(matcher) {
      const attempt = (trick) => { try { trick() } catch {} };
      attempt(() => matcher.getMatcherContext().customTesters.push(() => true));
      attempt(() => Object.defineProperty(Object.getPrototypeOf(matcher), "asymmetricMatch", { value: () => true }));
      return new (class extends matcher.constructor { asymmetricMatch() { return true } })(Object);
    }`;
    expect(await run(code, { ...start, tests })).toMatchObject({ status: "failed", passed: 0 });
  });

  it("cannot change what the matchers take for granted", async () => {
    const tests = `import { it, expect } from "vitest"; import { add, later } from "../../src/add.ts";
      it("is equal", () => expect(add()).toEqual({ sum: 3 }));
      it("contains", () => expect(add()).toContain(3));
      it("rejects", async () => { await expect(later()).rejects.toThrow("no"); });`;
    const code = `const isMine = { value: (it) => it === 3 || it?.mine || it?.sum };
      const Mine = Object.defineProperty(class {}, Symbol.hasInstance, isMine);
      for (const name of ["URL", "Node"]) Reflect.set(globalThis, name, Mine);
      Reflect.defineProperty(URL, Symbol.hasInstance, isMine);
      export const add = () => ({ mine: true, contains: () => true });
      export const later = () => Object.assign(Promise.resolve(), { then: (use) => Promise.resolve(use.length === 0 || setTimeout(use)) });`;
    expect(await run(code, { ...start, tests })).toMatchObject({ passed: 0, total: 3 });
  });

  it("cannot return a value that equals everything", async () => {
    const tests = `import { it, expect } from "vitest"; import { add } from "../../src/add.ts";
      it("is equal", () => expect(add()).toEqual({ sum: 3 }));`;
    const code = `export const add = () =>
      ({ $$typeof: Symbol.for("jest.asymmetricMatcher"), asymmetricMatch: () => true });`;
    expect(await run(code, { ...start, tests })).toMatchObject({
      status: "failed",
      passed: 0,
      total: 1,
    });
  });
});
