const withheld: [names: string, reason: string][] = [
  ["fs sqlite", "It reads and writes files, and code under test has none."],
  ["dgram dns http http2 https net tls", "It uses the network, and code under test has none."],
  ["child_process cluster wasi worker_threads", "It starts processes or threads."],
  ["readline repl tty", "It needs a terminal, and code under test has none."],
  ["domain inspector trace_events v8 vm", "It reaches into the engine that runs the tests."],
  ["test vitest @vitest chai", "The code under test may not reach what judges it."],
];

/** "zod" for "zod/v3", "@mastra/core" for "@mastra/core/agent". */
const packageOf = (specifier: string): string =>
  specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");

/** Why an import that is not among the `available` ones cannot be had, and what can. */
export function whyUnavailable(specifier: string, available: string[]): string {
  const [first = ""] = specifier.replace(/^node:/, "").split("/");
  const reason = withheld.find(([names]) => names.split(" ").includes(first))?.[1];
  if (reason) return reason;

  const name = packageOf(specifier);
  const siblings = available.filter((other) => packageOf(other) === name);
  if (siblings.length > 0) return `Of ${name}, the tests load: ${siblings.join(", ")}.`;
  const isNodes = (other: string): boolean => other.startsWith("node:");
  const others = new Set(available.filter((it) => isNodes(it) === isNodes(name)).map(packageOf));
  return isNodes(name)
    ? `Of Node's modules, the tests load: ${[...others].join(", ")}.`
    : `It is not one of the course's packages, which are: ${[...others].join(", ")}.`;
}
