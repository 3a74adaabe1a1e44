import { hash } from "node:crypto";
import { type Files, pickFiles, type Stage } from "../src/course/course.ts";
import { quickHash } from "../src/grading/cohort/stage-inputs.ts";
import { similaritySection } from "../src/grading/formats/similarity-html.ts";
import { createCollector } from "../src/grading/similarity/collect.ts";
import { type Compared, findSimilar } from "../src/grading/similarity/find.ts";
import type { Mark } from "../src/grading/similarity/own-code.ts";
import { fingerprint } from "../src/harness/fingerprint.ts";
import { type Reference, referenceOf } from "../src/harness/reference.ts";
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

function markOf({ id }: Stage, fingerprint: string, workHash: string, reference: boolean): Mark {
  return { id, fingerprint, workHash, reference, testsHash: id, untouched: false };
}

const ownAnswers = (stage: Stage): Answer[] =>
  Object.values(ownWork(stage)).map((files) => ({ stage, files }));

/** Each answer is judged alone, and each pair as a class of two, where nothing counts as common. */
export const copying: Section = async function* () {
  const out = newFolder();
  const collect = createCollector(course, out);
  const references = course.stages.map((stage) => referenceOf(course, stage));

  function mark({ stage, files }: Answer): Mark {
    const outline = references[stage.number - 1] as Reference;
    const all = { ...course.solutions, ...files };
    const own = fingerprint(all, outline);
    const result = markOf(stage, own, quickHash(files), own === outline.fingerprint);
    collect(result, all, outline);
    return result;
  }

  function* rowsFor(pairs: Answer[][], what: string): Generator<Row> {
    const marked = pairs.map((pair) => pair.map(mark));
    const identical = marked.map(([one, other]) => one?.fingerprint === other?.fingerprint);
    yield countRow(`${what}, called identical`, identical);
    const classes = marked.map((pair) => pair.map((one) => ({ name: "", stages: [one] })));
    const similar = classes.map((handIns) => findSimilar(handIns, out).pairs.length > 0);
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

export const similarity: Section = async function* ({ full }) {
  const count = full ? 1000 : 100;
  const out = newFolder();
  const collect = createCollector(course, out);
  const references = course.stages.map((stage) => referenceOf(course, stage));
  const answers = course.stages.map(ownAnswers);
  const handIns: Compared[] = [];
  const before = process.cpuUsage();
  const collectingMs = await timed(() => {
    for (let learner = 0; learner < count; learner++) {
      // Every tenth learner copies the one before, in the stages that have only one answer.
      const author = learner % 10 === 9 ? learner - 1 : learner;
      const picked = answers.map((choice) => choice[learner % choice.length]?.files);
      const files = varied(Object.assign({}, ...picked), author);
      const stages = course.stages.map((stage, index) => {
        // Sandboxes make the real fingerprints, as a part of grading.
        const mark = markOf(stage, `${learner}`, `${learner}`, false);
        collect(mark, files, references[index] as Reference);
        return mark;
      });
      handIns.push({ name: `learner-${learner}`, stages });
    }
  });
  const rankingMs = await timed(() => similaritySection(findSimilar(handIns, out)));
  const { user, system } = process.cpuUsage(before);
  const ms = collectingMs + rankingMs;
  const work = `Similarity for ${count} finished hand-ins`;
  yield { work, ours: duration(ms), ...(full && { target: "60 s", met: ms < 60_000 }) };
  yield { work: "Of which ranking and the report", ours: duration(rankingMs) };
  yield { work: "Its processor time", ours: duration((user + system) / 1000) };
  yield sizeRow("Its peak memory", process.resourceUsage().maxRSS * 1024, 1e9);
};
