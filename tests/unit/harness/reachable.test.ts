import { expect, it } from "vitest";
import { followImports } from "../../../src/harness/reachable.ts";

it.each([
  ['path.join(".")', []],
  ['import { a } from "..";', ["src/a/b.ts"]],
  ['import "./gone.ts";', ["src/a/b.ts"]],
])("knows whether %s may need a file that is not there", (code, incomplete) => {
  expect(followImports({ "src/a/b.ts": code }, ["src/a/b.ts"]).incomplete).toEqual(incomplete);
});
