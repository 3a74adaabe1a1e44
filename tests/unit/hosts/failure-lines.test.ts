import { describe, expect, it } from "vitest";
import { compile } from "../../../src/harness/compile/compile.ts";
import { withoutAdditions } from "../../../src/harness/compile/source-words.ts";
import { describeFailure } from "../../../src/harness/failure.ts";
import { run } from "./run.ts";

const at = (line) => ({ file: "src/add.ts", line });

describe("an error that was turned into data", () => {
  const code = `export const typo = async (plan) =>
      plan.tiket.id;
    export function refuse() { throw new Error('No "plan" here'); }
    export function hide(plan) {
      try { return plan.tiket.id; } catch { return "failed"; }
    }
    export async function relay(service) { await service(); }
    export function twice() { var a = 1; function a() {} return a; }`;
  const tests = `import { expect, it } from "vitest";
    import { hide, refuse, relay, twice, typo } from "../../src/add.ts";
    const asData = async (action) => { try { await action({}); } catch (e) { return { error: e.message }; } };
    it("typo", async () => { await asData(typo); expect("failed").toBe("success"); });
    it("quoted", async () => expect(await asData(refuse)).toEqual({ ok: true }));
    it("hidden", () => expect(hide({})).toBe("success"));
    it("due", async () => { await Promise.resolve().then(refuse).catch(() => {}); expect(1).toBe(2); });
    it("passed through", async () => { await asData(() => relay(() => null.a)); expect(1).toBe(2); });
    it("passes", async () => { await asData(typo); expect(twice()).toBe(1); });
    it("later", () => expect(1).toBe(2));
    it("seen", () => { expect(() => refuse()).toThrow(); expect(1).toBe(2); });`;

  it("leads the failure at its line, and only when it is the learner's mistake", async () => {
    const report = await run(code, { tests });
    const [typo, quoted, hidden, due, passedThrough, passes, later, seen] = report.tests;
    expect(typo).toMatchObject({ location: at(2), actual: '"failed"' });
    expect(typo.message).toMatch(/^TypeError: .*'id'.*\nThen: expected 'failed'/);
    expect(quoted.location).toEqual(at(3));
    expect(quoted.message).toMatch(/^No "plan" here\n/);
    expect(hidden.location).toEqual(at(5));
    expect(due.thrown).toEqual({ message: 'No "plan" here', location: at(3) });
    expect(passedThrough.uses).toEqual([{ name: "relay", ...at(7) }]);
    expect(passes.status).toBe("passed");
    for (const test of [due, passedThrough, later]) {
      expect(test.message).toMatch(/^expected 1 to be 2/);
      expect(test.location).toBeUndefined();
    }
    expect(seen.thrown).toBeUndefined();
    expect(later.uses).toBeUndefined();
  });
});

it("names the loop that polls until the wait is over", async () => {
  const code = `export async function add() {
    while (true) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      for (const turn of [1, 2]);
    }
  }`;
  const tests = `import { it } from "vitest"; import { add } from "../../src/add.ts"; it("a", add);`;
  const { error } = await run(code, { tests, waitLimitSeconds: 1 });
  expect(error.location).toEqual(at(2));
});

it.each([
  ["quote", 'const a = 1;\nconst b = "c;\nconst d = "e";', /line 2: Unterminated string/],
  ["template", "const a = `\n`;\nf(`b);\n\nf(`c ${a} d`);\n", /line 3: Unterminated template/],
  ["last template", "\nconst a = `b;\n\nf();\n", /line 2: Unterminated template/],
  ["comment", "f();\n/* a\n\nf();\n", /line 2: Unterminated comment/],
  [
    "inner brace",
    "function f() {\n  if (a) {\n    g();\n}\n\nexport const b = 1;\n",
    /line 2: "}"/,
  ],
  ["outer brace", "\nfunction f() {\n  if (a) {\n  }\n\nexport function g() {\n}\n", /line 2: "}"/],
])("finds where an unclosed %s opens", async (_name, source, message) => {
  await expect(compile("src/add.ts", source)).rejects.toThrow(message);
});

it("keeps a package's frames and the compiler's names out of what is shown", async () => {
  const message = "$ws0.plan.id is odd\n    at Xe (http://localhost/chunk-AB.js:1:22)\nTry again.";
  expect(describeFailure(new Error(message), {}).message).toBe("plan.id is odd\nTry again.");
  const source = 'import { g } from "./g.ts";\nf(async (a) =>\n  g(await a));';
  const { code } = await compile("src/add.ts", source);
  const shown = withoutAdditions(code.slice(code.indexOf("f(async")));
  expect(shown).not.toMatch(/\$ws|try|catch/);
});
