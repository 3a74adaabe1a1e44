import { expect, it } from "vitest";
import { heavyDisguise, lightDisguises } from "../../../bench/copying/disguises.ts";
import { ownWork } from "../../../bench/copying/own-work.ts";
import { findStage, pickFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { similaritySection } from "../../../src/grading/formats/similarity-html.ts";
import { createCollector } from "../../../src/grading/similarity/collect.ts";
import { findSimilar } from "../../../src/grading/similarity/find.ts";
import { rankMatches } from "../../../src/grading/similarity/rank.ts";
import { fingerprint } from "../../../src/harness/fingerprint.ts";
import { referenceOf } from "../../../src/harness/reference.ts";
import { scratchFolders } from "../../support/hand-ins.ts";

const newFolder = scratchFolders();
const course = loadCourse(packageRoot);
const stage = findStage(course, 3);
const [path] = stage.files;
const outline = referenceOf(course, stage);
const answers = ownWork(stage);
const solution = pickFiles(course.solutions, stage.files);

function compare(work) {
  const out = newFolder();
  const collect = createCollector(course, out);
  const handIns = Object.entries(work).map(([name, files]) => {
    const hash = fingerprint(files, outline);
    const reference = hash === outline.fingerprint;
    const mark = { id: stage.id, fingerprint: hash, reference, testsHash: "", workHash: name };
    collect(mark, files, outline);
    return { name, stages: [mark] };
  });
  return findSimilar(handIns, out);
}

it("ranks copies, the closest first, and leaves own work out", () => {
  const { pairs } = compare({
    ...answers,
    edited: heavyDisguise(answers["second-hints"], 1),
    renamed: lightDisguises["all four"](answers["lesson-only"], 1),
    "renamed again": lightDisguises.renamed(answers["lesson-only"], 2),
  });
  expect(pairs.map(({ sides }) => sides)).toEqual([
    [["lesson-only"], ["renamed", "renamed again"]],
    [["second-hints"], ["edited"]],
  ]);
  const [left, right] = pairs[0].stages[0].excerpts;
  expect([left[0].path, right[0].path]).toEqual([path, path.replace(".ts", "-impl1.ts")]);
  const marked = left[0].lines.filter(({ matches }) => matches).map(({ text }) => text);
  expect(marked.join("\n")).toContain("Number.isInteger");
  expect(marked.join("\n")).not.toContain("import");
});

it("does not count what the starter and the hints supply", () => {
  const reworded = (words) => ({ [path]: solution[path].replace(/"call budget \w+"/, words) });
  const work = { solution, again: solution, a: reworded('"no more"'), b: reworded('"all gone"') };
  expect(compare({ ...work, c: course.starters, d: course.starters }).pairs).toEqual([]);
});

it("says what it could not compare", () => {
  const large = { [path]: answers.alternative[path].padEnd(200_001) };
  const { notCompared } = compare({ broken: { [path]: "{{" }, large, solution });
  expect(notCompared.map(({ name }) => name)).toEqual(["broken", "large"]);
});

it("shows names and code as text", () => {
  const files = { [path]: answers["lesson-only"][path].replace("bad limit", "</pre><script>") };
  const { source } = similaritySection(compare({ "<img>": files, other: files }));
  expect(source).toContain("&#60;/pre&#62;&#60;script&#62;");
  expect(source).not.toMatch(/<script|<img/);
});

const hashes = (from, length) => Array.from({ length }, (_, at) => from + at);
const classOf = (length, stagesOf) =>
  Array.from({ length }, (_, at) => ({ members: [at], stages: stagesOf(at) }));

it("takes what many different answers share for an idiom", () => {
  const stagesOf = (at) => [[...hashes(0, 40), 1000 + at]];
  expect(rankMatches(classOf(10, stagesOf))).toHaveLength(9);
  expect(rankMatches(classOf(11, stagesOf))).toEqual([]);
});

it("finds one stage that many have copied, among stages of their own", () => {
  const matches = rankMatches(classOf(30, (at) => [hashes(1000 * (at + 1), 500), hashes(0, 40)]));
  expect(matches).toHaveLength(29);
  expect(matches[0].stages).toMatchObject([{ index: 1, similarity: 1 }]);
});
