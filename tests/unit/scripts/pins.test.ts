import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { learnersManifests, pinned } from "../../../scripts/pins.ts";

it.each(learnersManifests)("gives learners the versions that are tested here: %s", (path) => {
  const text = readFileSync(path, "utf8");
  expect(text, "Run `npm run pin`.").toBe(pinned(text));
});

it("corrects a version that has drifted, and refuses a package that is not tested", () => {
  const text = readFileSync(learnersManifests[0], "utf8");
  expect(pinned(text.replace(/("@mastra\/core": )"[^"]+"/, '$1"0.24.0"'))).toBe(text);
  expect(() => pinned('{ "dependencies": { "left-pad": "1.0.0" } }')).toThrow(/left-pad/);
});
