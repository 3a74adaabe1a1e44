import { expect, it } from "vitest";
import { printedBy } from "./run.ts";

// A tab runs out of WebAssembly memories long before Node does, so this looks at the cause.
it("gives every Memory the same hasher", async () => {
  const compare = `import("@mastra/memory").then(async ({ Memory }) =>
    (await new Memory().hasher).h64 === (await new Memory().hasher).h64)`;
  expect(await printedBy(compare, { withMastra: true })).toBe("true");
});
