import { format } from "@vitest/utils/display";

const limit = 8000;
let printed = "";

function print(...values: unknown[]): void {
  // Past the limit nothing is formatted, so a flood costs almost no time.
  if (printed.length <= limit) printed += `${format(values)}\n`;
}

const printing = ["log", "info", "warn", "error", "debug", "trace", "dir", "table", "group"];

/** A console that keeps what is printed. Its other methods do nothing. */
export const capturingConsole: Console = Object.assign(
  Object.fromEntries(Object.keys(console).map((name) => [name, () => undefined])),
  Object.fromEntries(printing.map((name) => [name, print])),
) as unknown as Console;

/** What was printed since the last call, or `undefined` if nothing was. */
export function takeOutput(): string | undefined {
  const text = printed;
  printed = "";
  return text.length > limit
    ? `${text.slice(0, limit)}\n… (more output was cut)`
    : text || undefined;
}
