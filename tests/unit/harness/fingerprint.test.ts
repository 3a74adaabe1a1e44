import * as fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprint } from "../../../src/harness/fingerprint.ts";

const tokens =
  'export function label ( count : number ) { const text = "n" + count ; return(text) ; }'.split(
    " ",
  );
const of = (source) => fingerprint({ "src/a.ts": source });
const plain = tokens.join(" ");

it("ignores layout and comments", async () => {
  const gap = fc.constantFrom(" ", "\t", "\n", "\r\n", " /* note */ ", " // note\n");
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  await fc.assert(
    fc.property(gaps, (between) => {
      expect(of(tokens.map((token, index) => token + between[index]).join(""))).toBe(of(plain));
    }),
    { seed: 1, numRuns: 50 },
  );
});

it("ignores quote style, semicolons and types", () => {
  expect(of("export function label(count) {\nconst text = 'n' + count\nreturn text\n}")).toBe(
    of(plain),
  );
});

it("changes with a value, an operator or a name", () => {
  const changed = [
    plain.replace('"n"', '"n "'),
    plain.replace("+", "-"),
    plain.replaceAll("text", "t"),
  ];
  expect(new Set([plain, ...changed].map(of)).size).toBe(4);
});
