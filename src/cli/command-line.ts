import { relative } from "node:path";

const quoted = (word: string): string => (/^[\w./\\:=@-]+$/.test(word) ? word : `"${word}"`);

/** A command to suggest, starting the way that this one was started. */
export function commandLine(...args: string[]): string {
  const script = process.argv[1] ?? "";
  const installed = script.includes("node_modules") || !/\.[jt]s$/.test(script);
  const start = installed ? ["npx", "workshop"] : ["node", relative(".", script)];
  return [...start, ...args].map(quoted).join(" ");
}
