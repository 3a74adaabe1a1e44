import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { pinned, workspaceManifest } from "../../../scripts/pins.ts";

const text = readFileSync(workspaceManifest, "utf8");

it("gives learners the versions that are tested here", () => {
  expect(text, "Run `npm run pin`.").toBe(pinned(text));
});

it("corrects a version that has drifted, and refuses a package that is not tested", () => {
  expect(pinned(text.replace(/("@mastra\/core": )"[^"]+"/, '$1"0.24.0"'))).toBe(text);
  expect(() => pinned('{ "dependencies": { "left-pad": "1.0.0" } }')).toThrow(/left-pad/);
});
