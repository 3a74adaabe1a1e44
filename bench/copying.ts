import { hash } from "node:crypto";
import { type Files, pickFiles, type Stage } from "../src/course/course.ts";
import { similaritySection } from "../src/grading/formats/similarity-html.ts";
import { hashFiles } from "../src/grading/hash.ts";
import { prepareCourse } from "../src/grading/prepare.ts";
import { createCollector } from "../src/grading/similarity/collect.ts";
import { type Compared, findSimilar } from "../src/grading/similarity/find.ts";
import { fingerprint } from "../src/harness/fingerprint.ts";
import { referenceOf } from "../src/harness/reference.ts";
import { type Disguise, heavyDisguise, lightDisguises } from "./copying/disguises.ts";
import { ownWork } from "./copying/own-work.ts";
import { duration, type Row, type Section, sizeRow, timed } from "./measure.ts";
import { course, newFolder } from "./workspaces.ts";

/** One stage's files. */
interface Answer {
  stage: Stage;
  files: Files;
}

const countRow = (work: string, results: boolean[]): Row => ({
  work,
  ours: `${results.filter(Boolean).length} of ${results.length}`,
});

const disguised = ({ stage, files }: Answer, disguise: Disguise): Answer => ({
  stage,
  files: disguise(files, 1),
});

const ownAnswers = (stage: Stage): Answer[] =>
  Object.values(ownWork(stage)).map((files) => ({ stage, files }));

/** Each answer is judged alone, and each pair as a class of two, where nothing counts as common. */
export const copying: Section = async function* () {
  const out = newFolder();
  const collect = createCollector(prepareCourse(course), out);
  const references = new Map(course.stages.map((stage) => [stage, referenceOf(course, stage)]));

  function mark({ stage, files }: Answer): Compared["stages"][number] {
    const reference = references.get(stage) ?? referenceOf(course, stage);
    const own = fingerprint({ ...course.solutions, ...files }, reference);
    return {
      id: stage.id,
      fingerprint: own,
      reference: own === reference.fingerprint,
      untouched: false,
    };
  }

  async function areSimilar(pair: Answer[]): Promise<boolean> {
    const handIns: Compared[] = [];
    for (const answer of pair) {
      const files = { ...course.solutions, ...answer.files };
      const handIn = { name: "", codeHash: hashFiles(files), stages: [mark(answer)] };
      await collect(handIn.codeHash, files, handIn.stages);
      handIns.push(handIn);
    }
    return findSimilar(handIns, [pair[0]?.stage.id ?? ""], out).pairs.length > 0;
  }

  async function* rowsFor(pairs: Answer[][], what: string): AsyncGenerator<Row> {
    const identical = pairs.map(
      (pair) => new Set(pair.map((one) => mark(one).fingerprint)).size === 1,
    );
    yield countRow(`${what}, called identical`, identical);
    const similar: boolean[] = [];
    for (const pair of pairs) similar.push(await areSimilar(pair));
    yield countRow(`${what}, called similar`, similar);
  }

  const solutions = course.stages.map((stage) => ({
    stage,
    files: pickFiles(course.solutions, stage.files),
  }));
  const answers = course.stages.flatMap(ownAnswers);
  const kinds = {
    "Light disguises": Object.values(lightDisguises),
    "Edited copies": [heavyDisguise],
  };
  for (const [kind, disguises] of Object.entries(kinds)) {
    const withCopies = (one: Answer): Answer[][] =>
      disguises.map((way) => [one, disguised(one, way)]);
    const hits = solutions
      .flatMap(withCopies)
      .map((pair) => pair.every((one) => mark(one).reference));
    yield countRow(`${kind} of the reference, called the reference`, hits);
    yield* rowsFor(answers.flatMap(withCopies), `${kind} of own work`);
  }
  yield countRow(
    "Own work, called the reference",
    answers.map((answer) => mark(answer).reference),
  );
  const strangers = answers.flatMap((one, at) =>
    answers.slice(at + 1).flatMap((other) => (other.stage === one.stage ? [[one, other]] : [])),
  );
  yield* rowsFor(strangers, "Pairs of own work");
};

/** Calls other methods here and there, so that the class has code in common but no two are alike. */
function varied(files: Files, learner: number): Files {
  const vary = (text: string): string =>
    text.replace(/\.\w+(?=\()/g, (method, at) => method + hash("sha1", `${learner} ${at}`)[0]);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, vary(text)]));
}

export const similarity: Section = async function* () {
  const out = newFolder();
  const collect = createCollector(prepareCourse(course), out);
  const answers = course.stages.map(ownAnswers);
  const ids = course.stages.map(({ id }) => id);
  const handIns: Compared[] = [];
  let ms = 0;
  for (let learner = 0; learner < 1000; learner++) {
    // Every tenth learner copies the one before, in all the stages that have a single answer.
    const picked = answers.map((choice) => choice[learner % choice.length]?.files);
    const files = varied(Object.assign({}, ...picked), learner % 10 === 9 ? learner - 1 : learner);
    const codeHash = hashFiles(files);
    // Sandboxes make the real fingerprints, as a part of grading.
    const stages = ids.map((id) => ({
      id,
      fingerprint: codeHash + id,
      reference: false,
      untouched: false,
    }));
    handIns.push({ name: `learner-${learner}`, codeHash, stages });
    ms += await timed(() => collect(codeHash, files, stages));
  }
  const rankingMs = await timed(() => similaritySection(findSimilar(handIns, ids, out)));
  const work = "Similarity for 1,000 finished hand-ins";
  yield { work, ours: duration(ms + rankingMs), target: "60 s", met: ms + rankingMs < 60_000 };
  yield { work: "Of which ranking and the report", ours: duration(rankingMs) };
  yield sizeRow("Its peak memory", process.resourceUsage().maxRSS * 1024, 1e9);
};
