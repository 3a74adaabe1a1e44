import * as fc from "fast-check";
import { expect, it } from "vitest";
import { randomUUID } from "../../../src/hosts/runtime/random.ts";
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

it("makes random ids in the standard form, where the browser will not", () => {
  const ids = Array.from({ length: 2000 }, randomUUID);
  for (const id of ids) {
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  }
  expect(new Set(ids).size).toBe(ids.length);
});
