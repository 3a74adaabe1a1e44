import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listCheckpoints } from "../../../src/workspace/checkpoints.ts";
import { handOut } from "../../../src/workspace/hand-out.ts";
import { restoreSave } from "../../../src/workspace/saves.ts";
import { updateWorkspace } from "../../../src/workspace/update.ts";
import { contents } from "../../support/folder-contents.ts";
import { ownAdd, readText, scratchFolders } from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

const scratch = scratchFolders();
const giving = (files) => ({ ...tinyCourse, given: { ...tinyCourse.given, ...files } });
const moved = { "src/old/a.ts": "export {};", "src/old/b.ts": 'import "./a.ts";' };
const handedOut = handOut(giving(moved), {}, tinyCourse.starters);

/** A workspace of an earlier release, with the learner's changes. */
const older = (changes = {}) => scratch({ ...handedOut, ...changes });

it("keeps changes to given files, unless the course changed them too", () => {
  const root = older({ "src/greeting.ts": "// mine", "tsconfig.json": "// mine" });
  const update = updateWorkspace(giving({ "src/greeting.ts": "// newer" }), {}, root);
  expect(update).toMatchObject({ overwritten: ["src/greeting.ts"], save: 1 });
  expect(contents(root)).toMatchObject({
    "tsconfig.json": "// mine",
    "src/greeting.ts": "// newer",
  });

  restoreSave(root, "1");
  expect(contents(root)).toMatchObject({ ...moved, "src/greeting.ts": "// mine" });
});

it("keeps the learner's packages, scripts and ignored files", () => {
  const mine = { name: "mine", scripts: { go: "x" }, dependencies: { zod: "1", ms: "2" } };
  const root = older({
    "package.json": `\ufeff${JSON.stringify(mine)}`,
    ".gitignore": "keys\r\n",
    "workshop.json": handedOut["workshop.json"].replace('".gitignore": "', "$&older"),
  });
  updateWorkspace(giving({ "package.json": '{"dependencies":{"zod":"4"}}' }), {}, root);
  expect(JSON.parse(readText(root, "package.json"))).toEqual({
    ...mine,
    dependencies: { zod: "4", ms: "2" },
  });
  expect(readText(root, ".gitignore")).toMatch(/^keys\n[^]*^\.env$/m);
});

it.each([
  ["untouched", { "src/old/a.ts": "\ufeffexport {};\r\n" }, []],
  ["changed", { "src/old/a.ts": "// mine" }, ["a.ts"]],
  ["imported", { "src/mine.ts": 'import "./old/b.ts";' }, ["a.ts", "b.ts"]],
  ["imported from the top folder", { "try.ts": 'import "./src/old/a.ts";' }, ["a.ts"]],
])("removes a file that has moved only if it is not needed: %s", (_, changes, staying) => {
  const root = older(changes);
  const { leftBehind } = updateWorkspace(tinyCourse, {}, root);
  expect(Object.keys(contents(join(root, "src/old"))).sort()).toEqual(staying);
  expect(leftBehind).toEqual(staying.map((name) => `src/old/${name}`));
});

it("renews untouched starters, and moves a file of the learner's out of a new one's way", () => {
  const root = older({ "src/add.ts": ownAdd, "src/new.ts": "// mine" });
  const starters = { "src/add.ts": "// newer", "src/greet.ts": "// newer" };
  updateWorkspace({ ...giving({ "src/new.ts": "// given" }), starters }, {}, root);
  expect(contents(join(root, "src"))).toMatchObject({
    "add.ts": ownAdd,
    "greet.ts": "// newer",
    "new.ts": "// given",
    "new.mine.ts": "// mine",
  });
});

it.each([
  ["Update the course first", { "workshop.json": '{"course":{"version":"1.10.0"}}' }],
  ["cannot be written", { ".workshop": "a file in the way" }],
  ["package.json cannot be read", { "package.json": "{" }],
])("changes nothing when it must say: %s", (message, changes) => {
  const root = older(changes);
  const before = contents(root);
  expect(() => updateWorkspace(giving({ "package.json": "{}" }), {}, root)).toThrow(message);
  expect(contents(root)).toEqual(before);
});

describe("a given file that the learner adds to", () => {
  const lines = ["start();\n", "add(); // Stage 01\n", "greet(); // Stage 02\n"];
  const listing = (text) => ({
    ...giving({ "src/list.ts": text }),
    manifest: { ...tinyCourse.manifest, extended: ["src/list.ts"] },
  });
  const course = listing(lines.join(""));
  const newer = listing(`${lines.join("")}end();\n`);
  const atStage2 = listCheckpoints(course)[1].files;

  it("has a stage's lines only where that stage comes finished", () => {
    expect(listCheckpoints(course).map(({ files }) => files["src/list.ts"])).toEqual(
      [1, 2, 3].map((count) => lines.slice(0, count).join("")),
    );
  });

  it("is renewed with the same stages' lines, while it is untouched", () => {
    const root = scratch({ ...atStage2, "src/add.ts": ownAdd });
    updateWorkspace(newer, {}, root);
    expect(readText(root, "src/list.ts")).toBe(`${lines[0]}${lines[1]}end();\n`);
  });

  it("stays as the learner left it, with the course's beside it once that changes", () => {
    const root = scratch({ ...atStage2, "src/list.ts": "mine();\n" });
    expect(updateWorkspace(course, {}, root).changed).toEqual([]);
    expect(updateWorkspace(newer, {}, root).offered).toEqual(["src/list.ts.new"]);
    expect(readText(root, "src/list.ts")).toBe("mine();\n");
    expect(readText(root, "src/list.ts.new")).toContain("end();");
    expect(updateWorkspace(newer, {}, root).changed).toEqual([]);
  });
});
