type Expect = (value: unknown) => unknown;

/** Each is false: the value, the matcher, and what it is given. */
const falsehoods: [value: unknown, matcher: string, expected: unknown][] = [
  [1, "toBe", 2],
  [{ list: [1] }, "toEqual", { list: [2] }],
  [{ text: "a" }, "toMatchObject", { text: "b" }],
  ["a", "toMatch", /b/],
  [[1], "toContain", 2],
  [() => undefined, "toThrow", undefined],
];

/**
 * Code under test should have no way to weaken the assertions. This is the second line of
 * defence, in case it has found one.
 */
export function rejectsFalsehoods(expect: Expect): boolean {
  return falsehoods.every(([value, matcher, expected]) => {
    try {
      (expect(value) as Record<string, (expected: unknown) => void>)[matcher]?.(expected);
      return false;
    } catch {
      return true;
    }
  });
}
