import * as fc from "fast-check";
import { expect, it } from "vitest";
import { pooledRandom } from "../../../src/hosts/runtime/random.ts";
import { structuredClone as quickClone } from "../../../src/hosts/runtime/shims/structured-clone.ts";
import { right, run } from "./run.ts";

fc.configureGlobal({ seed: 8, numRuns: 300 });

/** Runs one test in the sandbox, on these cases. */
async function expectInSandbox(cases, body) {
  expect(cases.length).toBeGreaterThanOrEqual(300);
  const tests = `import { expect, it } from "vitest";
    const cases = ${JSON.stringify(cases)};
    it("holds", async () => { ${body} });`;
  expect((await run(right, { tests })).tests).toEqual([
    expect.objectContaining({ status: "passed" }),
  ]);
}

it("replaces text as a realm that is not frozen does", async () => {
  const replace = ([source, flags, lastIndex, text, by]) => {
    const pattern = Object.assign(new RegExp(source, flags), { lastIndex });
    return [text.replace(pattern, by), pattern.lastIndex];
  };
  const inputs = fc.tuple(
    fc.constantFrom("a", "^b", "(a)b", "", "[^a-z]", "(?<=a)", "b$"),
    fc.subarray([..."gimuy"]).map((flags) => flags.join("")),
    fc.nat(4),
    fc.string({ unit: fc.constantFrom(..."abB\n😀"), maxLength: 5 }),
    fc.constantFrom("", "-", "$&$&", "$1"),
  );
  await expectInSandbox(
    (await fc.sample(inputs)).map((input) => [input, replace(input)]),
    `for (const [input, expected] of cases) expect((${replace})(input)).toEqual(expected);`,
  );
});

it("stores any text in SQLite, and reads it back", async () => {
  const text = (unit) => fc.string({ unit, maxLength: 260, size: "max" });
  const texts = await fc.sample(fc.oneof(text("binary-ascii"), text("grapheme")));
  await expectInSandbox(
    ["", "plain, then é", ...texts],
    `const client = (await import("@libsql/client")).createClient({ url: ":memory:" });
    for (const text of cases) expect((await client.execute("select ? as text", [text])).rows[0].text).toBe(text);`,
  );
});

it("clones as structuredClone does", async () => {
  const kinds = { withBigInt: true, withDate: true, withMap: true, withNullPrototype: true };
  const key = fc.constantFrom("a", "b", "0", "__proto__", "constructor");
  await fc.assert(
    fc.property(fc.anything({ ...kinds, key, maxDepth: 2 }), (value) => {
      const copy = quickClone(value);
      expect(copy).toEqual(structuredClone(value));
      if (typeof value !== "object" || value === null) return;
      expect(copy).not.toBe(value);
      expect(Object.keys(copy)).toEqual(Object.keys(value));
      for (const [name, inner] of Object.entries(value)) {
        if (inner && typeof inner === "object") expect(copy[name]).not.toBe(inner);
      }
    }),
  );
  expect(() => quickClone({ call() {} })).toThrow(/could not be cloned/);
  expect(() => quickClone({ name: Symbol() })).toThrow(/could not be cloned/);
});

it("never hands out the same random bytes twice, across refills of the pool", () => {
  const ids = new Set();
  for (let draw = 0; draw < 2000; draw++) {
    const id = pooledRandom.randomUUID();
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
    ids.add(id).add(pooledRandom.getRandomValues(new Uint8Array(12 + (draw % 70))).join());
  }
  expect(ids.size).toBe(4000);
});
