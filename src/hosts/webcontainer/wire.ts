// A container's process has only a terminal, which echoes its input and rewrites line ends. So
// requests travel as files, each announced by a line of input, and replies as marked lines.
import type { SandboxMessage } from "../sandbox.ts";

const marker = "@workshop ";

/** ASCII only: the API decodes each chunk of output alone, which would break a split character. */
export function encodeLine(message: SandboxMessage): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${marker}${JSON.stringify(message).replace(/[^ -~]/g, escape)}\n`;
}

/** Nothing, for a line that is an echo or Node's own output. */
export function decodeLine(line: string): SandboxMessage | undefined {
  return line.startsWith(marker) ? JSON.parse(line.slice(marker.length)) : undefined;
}

/** Gives a function that takes text in any pieces, and calls back with each whole line. */
export function splitLines(onLine: (line: string) => void): (text: string) => void {
  let rest = "";
  return (text) => {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line.trim());
  };
}
