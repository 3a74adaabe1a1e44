import { expect } from "vitest";

/** Text that tidying would change: case, accents, signs and inner spaces. */
export const UNTIDY = `Où  "Cafe\u0301" & <B>it's</B>\t$& ①\r\n\n谢谢 💀!`;

/** Text of this length with no stretch repeated, so that any cut shows. */
export function longText(length: number, start = "Long"): string {
  let text = start;
  for (let count = 1; text.length < length; count++) text += ` No.${count}`;
  return `${text.slice(0, length - 1)}.`;
}

function abridged(value: unknown): unknown {
  if (typeof value === "string" && value.length > 200) {
    return `${value.slice(0, 80)}…${value.slice(-20)} (${value.length} characters)`;
  }
  if (typeof value !== "object" || !value || "asymmetricMatch" in value)
    return value;
  if (Array.isArray(value)) return value.map(abridged);
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, abridged(field)]),
  );
}

/** `toEqual`, but a failure shows long texts by their ends and their length. */
export function expectEqual(actual: unknown, expected: unknown, name: string) {
  try {
    expect(actual, name).toEqual(expected);
  } catch (error) {
    expect(abridged(actual), name).toEqual(abridged(expected));
    throw error;
  }
}
