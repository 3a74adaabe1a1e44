import { describe, expect, it } from "vitest";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { workspaceFiles } from "../../../src/course/course.ts";
import { stageInputs } from "../../../src/grading/cohort/stage-inputs.ts";
import { readHandIn, readWorkspace } from "../../../src/grading/hand-in/read.ts";
import { readZip } from "../../../src/grading/hand-in/zip.ts";
import {
  carelessAdd,
  ownAdd,
  ownWork,
  scratchFolders,
  tarOf,
  within,
  zipOf,
} from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

const scratch = scratchFolders();
const read = (files, course = tinyCourse) => readHandIn(scratch(files), course);
const { starters, solutions } = tinyCourse;
const withAdd = (source) => ({ ...ownWork, "src/add.ts": source });
const empty = (count, folder) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/${n}`, ""]));

describe("in the real course, where files lie in folders and share names", () => {
  const course = loadCourse(packageRoot);
  const renamed = (rename) =>
    Object.fromEntries(
      Object.entries(course.solutions).map(([path, text], n) => [rename(path, n), text]),
    );

  it.each([
    ["a zip of src's contents", { "src.zip": zipOf(renamed((path) => path.slice(4))) }],
    ["loose files", renamed((path, n) => path.split("/").at(-1).replace(".ts", ` (${n}).ts`))],
    [
      "work beside a whole starter workspace",
      { ...workspaceFiles(course, course.starters), "mine.zip": zipOf(course.solutions) },
    ],
  ])("%s gives the clean result", async (_name, files) => {
    expect(await read(files, course)).toMatchObject({ problems: [], notes: [] });
    expect((await read(files, course)).files).toEqual(course.solutions);
  });

  it("no stage's inputs hold a later stage's files", () => {
    for (const stage of course.stages) {
      const { work } = stageInputs(course, stage).narrow({ files: course.solutions, problems: [] });
      const later = course.stages.slice(stage.number).flatMap(({ files }) => files);
      expect(Object.keys(work.files)).toEqual(expect.arrayContaining(stage.files));
      expect(later.filter((path) => path in work.files)).toEqual([]);
    }
  });

  it("a loose file that could be several is not guessed at", async () => {
    await expect(read({ "workflow.ts": "export {};" }, course)).rejects.toThrow(/could be .* or /);
  });
});

it("puts a loose file's helpers where it imports them from", async () => {
  const add = 'export * from "./lib/sum.js"; import "./lib/add.ts";';
  const { files, notes } = await read({
    "add.ts": add,
    "sum-1.ts": ownAdd,
    "lib/add.ts": "// add",
  });
  expect(files).toEqual({
    "src/add.ts": add,
    "src/lib/sum.ts": ownAdd,
    "src/lib/add.ts": "// add",
  });
  expect(notes).toEqual([]);
});

it.each([
  ["first", { ...within("a/", ownWork), ...within("b/", starters) }],
  ["last", { ...within("a/", starters), ...within("b/", ownWork) }],
  ["a loose file", { ...withAdd(starters["src/add.ts"]), "add.ts": ownAdd }],
  ["signed", { ...withAdd(`// Ana\r\n${starters["src/add.ts"]}`), ...within("z/", ownWork) }],
  [
    "in halves",
    {
      "1.zip": zipOf({ ...starters, "src/add.ts": ownAdd }),
      "2.zip": zipOf(withAdd(starters["src/add.ts"])),
    },
  ],
])("a starter never wins, and needs no note: %s", async (_name, files) => {
  expect(await read(files)).toMatchObject({ files: ownWork, notes: [] });
});

it.each([
  ["a backup within it", { ...ownWork, ...within("backup/", withAdd(carelessAdd)) }],
  ["the reference", { ...within("a/", solutions), ...within("b/", ownWork) }],
  [
    "another release's starter",
    {
      "work.zip": zipOf(ownWork),
      "work (1).zip": zipOf({ "src/add.ts": 'throw new Error("Not implemented");' }),
    },
  ],
])("the work wins over %s, with a note", async (_name, files) => {
  expect(await read(files)).toMatchObject({
    files: ownWork,
    notes: [expect.stringMatching(/differ/)],
  });
});

it("a learner's own workspace is read from src alone", async () => {
  const root = scratch({ ...starters, "old.zip": zipOf(ownWork) });
  expect((await readWorkspace(root, tinyCourse)).files).toEqual(starters);
});

it("keeps every file that Vitest could import, and reads bytes as it does", async () => {
  const modules = Object.fromEntries(
    ["mts", "cts", "tsx", "js", "mjs", "cjs", "json"].map((ending) => [`src/a.${ending}`, "1"]),
  );
  const add = 'import text from "./prompt.md?raw"; // José';
  const extras = { "src/prompt.md": "Hi", "src/.env": "KEY=1", "src/a.png": new Uint8Array(9) };
  const { files } = await read({ ...withAdd(Buffer.from(add, "latin1")), ...modules, ...extras });
  expect(files).toEqual({
    ...withAdd(add.replace("é", "\ufffd")),
    ...modules,
    "src/prompt.md": "Hi",
  });
});

it("a large file fails only what imports it", async () => {
  const { files, problems } = await read({ ...ownWork, "src/data.json": " ".repeat(2 ** 20 + 1) });
  expect([files, problems]).toMatchObject([ownWork, [{ path: "src/data.json" }]]);
});

it("an archive that cannot be opened is noted beside the work, and refused without it", async () => {
  const cut = (await tarOf(ownWork)).subarray(0, 60);
  const { notes } = await read({ ...ownWork, "a.tar.gz": cut, "b.rar": "Rar!" });
  expect(notes.sort()).toEqual([
    expect.stringMatching(/^a.tar.gz.*broken/),
    expect.stringMatching(/^b.rar/),
  ]);
  await expect(read({ "a.tar.gz": cut })).rejects.toThrow("broken");
});

describe("limits", () => {
  const nested = (depth) => zipOf(depth > 1 ? { "a.zip": nested(depth - 1) } : ownWork);
  const open = (bytes) => readZip(new Blob([bytes]), tinyCourse);

  it("on nesting", async () => {
    expect((await open(nested(4))).files).toEqual(ownWork);
    await expect(open(nested(5))).rejects.toThrow("limit of 4 archives within");
  });

  it("on files, of which those in node_modules are none", async () => {
    expect((await open(zipOf({ ...ownWork, ...empty(20_001, "node_modules") }))).files).toEqual(
      ownWork,
    );
    await expect(open(zipOf({ ...ownWork, ...empty(20_001, "a") }))).rejects.toThrow(
      "20,000 files",
    );
  });
});
