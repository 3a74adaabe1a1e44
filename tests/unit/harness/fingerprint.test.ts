import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprint } from "../../../src/harness/fingerprint.ts";
import { normalForm } from "../../../src/harness/normal-form/normal-form.ts";

const outline = { exports: { "src/a.ts": ["label"] }, borrowed: ["earlier"] };
const filesOf = (work) => (typeof work === "string" ? { "src/a.ts": work } : work);
const of = (work) => fingerprint(filesOf(work), outline);

const imports = `import { z } from "zod"; import { earlier } from "./stage-1.ts";`;
const limit = "const limit = z.number().max(9);";
const guards = [
  'if (count < 0) throw new Error("low");',
  'if (count === 7) throw new Error("odd");',
];
const locals = ["const size = limit.parse(count);", 'const text = "n" + earlier(count);'];
const result = "return { size, text };";
const body = [...guards, ...locals, result].join("\n");
const withBody = (inside) =>
  `${imports} ${limit} export function label(count: number) { ${inside} }`;
const plain = withBody(body);
const behind = (entry, helper = plain) => ({ "src/a.ts": entry, "src/b.ts": helper });

it("ignores layout and comments", async () => {
  const tokens = "export const label = ( n : number ) => { const s = 'n' + n ; return(s) ; }".split(
    " ",
  );
  const gap = fc.constantFrom(" ", "\t", " /* note */ ");
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  await fc.assert(
    fc.property(gaps, (between) => {
      const spaced = tokens.map((token, index) => token + between[index]).join("");
      expect(of(`// Mine\r\n${spaced}`)).toBe(of(tokens.join(" ")));
    }),
    { seed: 1, numRuns: 30 },
  );
});

describe("sees through", () => {
  it.for(
    Object.entries({
      "other names": plain.replaceAll("count", "n").replaceAll("limit", "cap"),
      "a renamed shorthand": withBody(body.replace("size =", "s =").replace("{ size", "{ size: s")),
      "a renamed import": plain
        .replace("{ earlier }", "{ earlier as e }")
        .replace("earlier(", "e("),
      "a renamed export": `${plain.replace("export function label", "function f")} export { f as label };`,
      "a namespace import": plain.replace("{ z }", "* as z"),
      "quotes, let and no types": plain
        .replace('"n"', "`n`")
        .replaceAll("const", "let")
        .replace(": number", ""),
      "an arrow function": `${imports} ${limit} export const label = (count) => { ${body} };`,
      "declarations in another order": `${imports} export function label(count) { ${[...guards, locals[1], locals[0], result].join("")} } ${limit}`,
      "guards in another order": withBody([guards[1], guards[0], ...locals, result].join("")),
      "properties in another order": plain.replace("size, text", "text, size"),
      "flipped comparisons": plain
        .replace("count < 0", "0 > count")
        .replace("count === 7", "7 === count"),
      "statements that do nothing": `${plain} 0; void label; ; {} console.log("mine"); globalThis.mine = 1;`,
      "unused declarations": `${plain} export const a = z.string(); class B {} enum C { D } function e() { e(); }`,
      "unused locals and parameters": withBody(`const a = count.toFixed(); ${body}`).replace(
        ": number",
        ", b",
      ),
      "branches that never run": `const DEBUG = false; ${withBody(`if (DEBUG && count) throw 1; while (1 > 2) count++; if (true) { ${body} }`)}`,
      "a choice that is already made": plain.replace('"n"', '(1 == 2 ? count : "n")'),
      "code after a return": withBody(`${body} throw count;`),
      "variables that nothing reads": `let calls = 0; const seen = []; ${withBody(`calls++; seen.push(count); ${body}`)}`,
      "calls and loops that do nothing": `function idle() { return 1; } ${withBody(`idle(); "a".trim(); for (let i = 0; i < 3; i++) {} console.log(count); ${body}`)}`,
      "an unused file that does not parse": { "src/a.ts": plain, "src/b.ts": "{{{" },
      "export *": behind('export * from "./b.js";'),
      "a circle of export *": {
        ...behind('export * from "./c";'),
        "src/c.ts": 'export * from "./a"; export * from "./b";',
      },
      "a default export": behind(
        'export { default as label } from "./b.ts";',
        plain.replace("export", "export default"),
      ),
      "an alias": behind('import * as b from "./b.ts"; export const label = b.label;'),
      "a dynamic import": behind('export const { label } = await import("./b.ts");'),
      "a wrapper": behind(
        'import { label as f } from "./b.ts"; export function label(...all) { return f(...all); }',
      ),
      "a bundle": behind(
        'import b from "./b.ts"; export const { label } = b;',
        `${plain} export default { label };`,
      ),
      "one file for two stages": behind(
        'export * from "./b.ts";',
        `${plain.replace(/import \{ earlier.*?;/, "")} export const earlier = (n) => n;`,
      ),
      "any code in an earlier stage": {
        "src/a.ts": plain,
        "src/stage-1.ts": "export const earlier = () => 1;",
      },
    }),
  )("%s", ([, work]) => {
    expect(normalForm(filesOf(work), outline).length).toBeGreaterThan(20);
    expect(of(work)).toBe(of(plain));
  });
});

describe("tells apart", () => {
  const table = "const table = new Map(); export const label = (key) => table.get(key);";
  it.for<[string, (part: string) => unknown, string, string]>([
    ["values", (part) => plain.replace("9", part), "9", "8"],
    ["operators", (part) => plain.replace("+", part), "+", "-"],
    ["the wording of errors", (part) => plain.replace("low", part), "low", "Too small"],
    [
      "which variable is used",
      (part) => `export const label = (a, b) => [a, b, ${part}];`,
      "a",
      "b",
    ],
    [
      "the order of returns",
      (part) => withBody(part),
      "if (count) return 1; if (z) return 2;",
      "if (z) return 2; if (count) return 1;",
    ],
    [
      "the order around a spread",
      (part) => withBody(`return { ${part} };`),
      "a: 1, ...count",
      "...count, a: 1",
    ],
    ["a check with no result", (part) => withBody(`${part} return 1;`), "limit.parse(count);", ""],
    [
      "a helper that throws",
      (part) => `const check = (n) => { if (n) throw n; }; ${withBody(`${part} return count;`)}`,
      "check(count);",
      "",
    ],
    [
      "a change through an alias",
      (part) => withBody(`const all = count.list; ${part} return count;`),
      "all.push(1);",
      "",
    ],
    [
      "a change through an object",
      (part) => withBody(`const box = { count }; ${part} return count;`),
      "box.count.push(1);",
      "",
    ],
    [
      "waiting",
      (part) => `export async function label(f) { const unused = ${part}; }`,
      "await f()",
      "0",
    ],
    [
      "helpers behind the same export *",
      (part) => behind('export * from "./b.ts";', withBody(part)),
      body,
      "return 1;",
    ],
    [
      "helpers behind a computed import",
      (part) =>
        behind('const b = "./b.ts"; export const { label } = await import(b);', withBody(part)),
      body,
      "return 1;",
    ],
    [
      "whole modules",
      (part) =>
        behind(
          'import * as b from "./b.ts"; export const label = Object.values(b)[0];',
          withBody(part),
        ),
      body,
      "return 1;",
    ],
    ["set-up at the top", (part) => `${table} table.set(1, ${part});`, "1", "2"],
    ["a late assignment", (part) => `export let label; label = () => ${part};`, "1", "2"],
    [
      "set-up in another file",
      (part) =>
        behind(
          'import "./b.ts"; export const label = globalThis.f;',
          `globalThis.f = () => ${part};`,
        ),
      "1",
      "2",
    ],
    [
      "classes",
      (part) =>
        `class A { #n = 1; get n() { return this.#n + ${part}; } } export const label = () => new A().n;`,
      "1",
      "2",
    ],
    [
      "data",
      (part) => ({
        "src/a.ts": 'import d from "./d.json"; export const label = () => d;',
        "src/d.json": part,
      }),
      "[1]",
      "[2]",
    ],
    ["code that does not parse", (part) => behind('export * from "./b.ts";', part), "{{", "{{{"],
  ])("%s", ([, build, one, other]) => {
    expect(of(build(one))).not.toBe(of(build(other)));
  });
});

it("ends on circles, on long chains and on code that doubles at every step", () => {
  const chain = (link, length) => Array.from({ length }, (_, n) => link(n + 1, n)).join("\n");
  const odd = [
    "const a = b, b = a; export const label = a;",
    "export function label(n) { return label(n); }",
    'export { label } from "./a.ts";',
    'import * as self from "./a.ts"; export const label = () => self;',
    `const v0 = "x"; ${chain((n, m) => `const v${n} = v${m} + v${m};`, 2000)} export const label = v2000;`,
    `const v0 = true; ${chain((n, m) => `const v${n} = v${m} && v${m};`, 60)} export function label() { if (v60) throw 1; }`,
    `function f0() {} ${chain((n, m) => `function f${n}() { f${m}(); f${m}(); }`, 60)} export function label() { f60(); throw 2; }`,
    `export const label = ${"[".repeat(20_000)}${"]".repeat(20_000)};`,
  ];
  expect(new Set(odd.map(of)).size).toBe(odd.length);
});
