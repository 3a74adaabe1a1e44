import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it("grades without loading a large package, which would take a tenth of a short run", () => {
  const { inputs } = JSON.parse(readFileSync("dist/cli.meta.json", "utf8"));
  const loaded = new Set(["program", "grade", "grade-action"].map((it) => `src/cli/${it}.ts`));
  for (const file of loaded) {
    for (const { path, kind, external } of inputs[file].imports) {
      if (kind === "import-statement" && !external) loaded.add(path);
    }
  }
  expect(loaded).toContain("node_modules/commander/index.js");
  expect([...loaded].filter((it) => /^node_modules\/(zod|@babel|yaml|remark)/.test(it))).toEqual(
    [],
  );
});
