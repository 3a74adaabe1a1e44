import { PROVIDER_REGISTRY } from "@mastra/core/llm";
import { createTool } from "@mastra/core/tools";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { randomUUID } from "../../../src/hosts/runtime/random.ts";
import { printedBy, right, run } from "./run.ts";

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

it("checks values against JSON Schemas, right and wrong, as Mastra does on Node", async () => {
  const check = (makeTool, [inputSchema, value]) =>
    makeTool({ id: "tool", description: "", inputSchema }).inputSchema["~standard"].validate(value);
  const property = fc.constantFrom(
    { type: "string", format: "email" },
    { type: "number", minimum: 2 },
    { type: "array", items: [{ type: "number" }] },
    { type: "array", prefixItems: [{ type: "string" }] },
    { type: "text" },
    { pattern: "(" },
    { minimum: "2", required: 1 },
  );
  const drafts = [
    "http://json-schema.org/draft-07/schema#",
    "https://json-schema.org/draft/2020-12/schema",
  ];
  const schema = fc.record(
    {
      $schema: fc.constantFrom(...drafts, "https://example.test/shared"),
      $id: fc.constant("https://example.test/shared"),
      type: fc.constant("object"),
      properties: fc.record({ a: property }),
    },
    { requiredKeys: ["type", "properties"] },
  );
  const value = fc.record({ a: fc.constantFrom("a@example.test", "a", 1, 3, [1], ["a"]) });
  const inputs = await fc.sample(fc.tuple(schema, value));
  const cases = inputs.map((input) => [input, check(createTool, input)]);
  expect(JSON.stringify(cases)).toMatch(/schema is invalid/);
  await expectInSandbox(
    cases,
    `const { createTool } = await import("@mastra/core/tools");
    for (const [input, expected] of cases) expect((${check})(createTool, input)).toEqual(expected);`,
  );
});

it("lists the providers and models that Mastra lists on Node", async () => {
  const list = (registry) =>
    Object.entries(registry).reduce((sum, [id, { models }]) => sum + id.length * models.length, 0);
  const inSandbox = `(${list})((await import("@mastra/core/llm")).PROVIDER_REGISTRY)`;
  expect(list(PROVIDER_REGISTRY)).toBeGreaterThan(1000);
  expect(await printedBy(inSandbox)).toBe(String(list(PROVIDER_REGISTRY)));
});

it("makes random ids in the standard form, where the browser will not", () => {
  const ids = Array.from({ length: 2000 }, randomUUID);
  for (const id of ids) {
    expect(id).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  }
  expect(new Set(ids).size).toBe(ids.length);
});
