import { expect, it } from "vitest";
import { checkCourse, checkNames } from "../../../src/check/check.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { editedCourse, tinyRoot } from "../../support/tiny-course.ts";

async function problemsOf(root, checks) {
  const course = loadCourse(root);
  const results = await Array.fromAsync(checkCourse(root, course, course.stages, checks));
  return results.flatMap(({ problems }) => problems.map((p) => `${p.file}: ${p.message}`));
}

const swap = (from, to) => (text) => text.replace(from, to);
const stage = "stages/01-add";
const tests = "tests/stages/01-add.test.ts";

it("finds nothing wrong with a sound course", async () => {
  expect(await problemsOf(tinyRoot, checkNames)).toEqual([]);
});

it.each([
  ["a stray file", ["files"], { "solutions/src/old.ts": "" }, "solutions/src/old.ts: Nothing uses"],
  ["a missing figure", ["lessons"], { "media/figure.svg": null }, "media/figure.svg is missing"],
  [
    "a missing hint",
    ["lessons"],
    { [`${stage}/lesson.mdx`]: swap("<Hint>It is the plus sign.</Hint>", "") },
    "Task 1 has 2 hints",
  ],
  ...[
    ["a tag that is never closed", "<Callout>", "lesson.mdx"],
    ["a component with no Markdown form", "<Quiz />", "<Quiz> has no Markdown form"],
    ["a type outside backticks", "It is a Promise<string/>.", "<string> is inside a sentence"],
    ["a computed attribute", "<Callout title={1}>\nA\n</Callout>", "not a plain string"],
    ["an expression", "It is {1 + 1}.", "{1 + 1} runs only on the site"],
    ["a link that a workspace cannot follow", "[a](../../room/)", "../../room/ leads nowhere"],
    ["steps for the page alone", "<InPage>Press it.</InPage>", "no <InWorkspace>"],
    ["code that nothing compiles", "~~~ts\nlet a;\n~~~", "TypeScript that nothing compiles"],
  ].map(([name, text, problem]) => [
    name,
    ["lessons"],
    { [`${stage}/lesson.mdx`]: (lesson) => `${lesson}\n${text}\n` },
    problem,
  ]),
  [
    "a script to try that does not compile",
    ["types"],
    { [`${stage}/try.ts`]: 'import { add } from "../../src/add.ts";\nadd("1", 2);' },
    `${stage}/try.ts:2: Argument of type 'string'`,
  ],
  [
    "a starter that does not compile",
    ["types"],
    { [`${stage}/starter/src/add.ts`]: swap("throw new Error", "return String") },
    `${stage}/starter/src/add.ts:4: Type 'string'`,
  ],
  [
    "a later solution that does not compile on an alternative",
    ["types"],
    { [`${stage}/alternative/src/add.ts`]: swap("[number, number]", "[number, number, number]") },
    "solutions/src/greet.ts:5: Expected 3 arguments",
  ],
  [
    "a failing solution",
    ["solutions"],
    { "solutions/src/add.ts": swap("return left +", "return left -") },
    '"Task 1: Add > adds two small numbers" fails on the solution',
  ],
  [
    "a task with no tests",
    ["solutions"],
    { [tests]: swap("Task 2:", "Task 1:") },
    "The lesson sets tasks 1, 2",
  ],
  [
    "a test that passes on the starter",
    ["starters"],
    { [tests]: swap("expect(add(0, 0)).toBe(0);", "") },
    '"Task 2: Refuse NaN > throws on NaN only" passes on the starter',
  ],
  [
    "a right solution that is refused",
    ["alternatives"],
    { [tests]: swap("toThrow()", 'toThrow("Not a number")') },
    "fails on the alternative",
  ],
  [
    "a wrong solution that passes",
    ["wrong"],
    { [`${stage}/wrong.yaml`]: swap("left * right", "right + left") },
    'No test fails on the wrong solution "multiplies"',
  ],
  [
    "a wrong solution that no longer applies",
    ["wrong"],
    { [`${stage}/wrong.yaml`]: swap("left + right", "a + b") },
    "0 times",
  ],
  [
    "a test on which Vitest disagrees",
    ["solutions", "vitest"],
    { [tests]: swap("add(1, 2), ", "add(1, 2) + process.version.length, ") },
    "failed in Vitest and passed in the harness",
  ],
])("reports %s", async (_name, checks, edits, message) => {
  expect((await problemsOf(editedCourse(edits), checks)).join("\n")).toContain(message);
});
