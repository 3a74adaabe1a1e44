import * as fc from "fast-check";
import { expect, it } from "vitest";
import { disagreements } from "../../../src/check/oracle.ts";
import { corpus, stageOf } from "../../support/programs.ts";
import { withHost } from "./run.ts";

async function compareWithVitest(programs) {
  const { course, stage, files, job } = stageOf(programs);
  const report = await withHost((host) => host.run(job));
  expect(report.error).toBeUndefined();
  expect(report.total).toBe(Object.keys(programs).length);
  const subject = { stage, files, label: "the programs", source: "" };
  const problems = await disagreements(course, [{ subject, report }]);
  expect(
    problems.map(({ message }) => message),
    report.output,
  ).toEqual([]);
  return report.tests.map(({ title }) => title);
}

it("gives Vitest's result for each program in the corpus", async () => {
  const titles = await compareWithVitest(corpus);
  // Otherwise a typing slip would make both sides refuse a program, and so agree.
  expect(titles.filter((title) => title.endsWith("gives refused"))).toEqual(
    Object.keys(corpus)
      .filter((name) => name.includes("refused"))
      .map((name) => `${name} gives refused`),
  );
});

const size = 4;

/** Statements for module `self`. `from` is another module, or itself, and `n` makes names unique. */
const statements = [
  ({ self, n }) => `export const a${n} = "${self}", b${n} = a${n} + "!";`,
  ({ from, n }) => `import { fixed as i${n} } from "./${from}"; note(() => i${n});`,
  ({ from, n }) => `note(() => i${n}()); import { hoisted as i${n} } from "./${from}";`,
  ({ from, n }) => `import i${n} from "./${from}.ts"; note(() => i${n});`,
  ({ from, n }) => `import * as i${n} from "./${from}.js"; note(() => Object.keys(i${n}).sort());`,
  ({ from, n }) =>
    `import { live as i${n}, bump as j${n} } from "./${from}"; note(() => [j${n}(), i${n}]);`,
  ({ from, n }) => `import { passed as i${n} } from "./${from}"; later.push(() => i${n});`,
  ({ from }) => `import "./${from}";`,
  ({ from, n }) => `import { Unused as T${n} } from "./${from}"; let t${n}: T${n};`,
  ({ from }) => `export * from "./${from}";`,
  ({ from, n }) => `export * as all${n} from "./${from}";`,
  ({ from, n }) => `export { live as ${n === 0 ? "passed" : `r${n}`} } from "./${from}";`,
  ({ from }) => `await import("./${from}").then(({ fixed }) => note(() => fixed));`,
  () => `await null;`,
];

const moduleGraph = fc.array(
  fc.array(fc.tuple(fc.constantFrom(...statements), fc.nat(size - 1)), { maxLength: 5 }),
  { minLength: size, maxLength: size },
);

function filesOf(graph) {
  const modules = graph.map((parts, index) => {
    const self = `m${index}`;
    const body = parts.map(([write, from], n) => write({ self, from: `m${from}`, n }));
    const source = `import { note, later } from "./log"; note(() => "${self}");
      ${body.join("\n")}
      export const fixed = "${self}"; export let live = 0; export default "default ${self}";
      export function hoisted() { return "${self}" } export function bump() { live++ }`;
    return [`${self}.ts`, source];
  });
  return {
    ...Object.fromEntries(modules),
    "log.ts": `export const log = [], later = [];
      export function note(read) { try { log.push(read()) } catch ({ name }) { log.push(name) } }`,
    "main.ts": `import { log, later, note } from "./log"; import "./m0"; import "./m1";
      later.forEach(note); export default log;`,
  };
}

it("gives Vitest's result for generated module graphs", async () => {
  const graphs = await fc.sample(moduleGraph, {
    seed: Number(process.env.WORKSHOP_SEED ?? 1),
    numRuns: 80,
  });
  const titles = await compareWithVitest(
    Object.fromEntries(graphs.map((graph, index) => [`graph ${index}`, filesOf(graph)])),
  );
  expect(titles.filter((title) => title.endsWith("gives refused"))).toEqual([]);
});
