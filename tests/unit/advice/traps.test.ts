import { describe, expect, it } from "vitest";
import { trapProblems } from "../../../src/check/traps.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { adviseOn } from "../../../src/grading/advice/advise.ts";
import { findTraps, searchCode } from "../../../src/grading/advice/find-traps.ts";

const course = loadCourse(packageRoot);
const book = course.traps!;
const found = (code: string) => searchCode(book, code).map(({ trap }) => trap.id);

describe("the course's traps", () => {
  it("match their wrong examples, and no right example, solution, starter or alternative", () => {
    expect(trapProblems(packageRoot, course, course.stages)).toEqual([]);
  }, 60_000);

  it("are in none of the given files", () => {
    const scripts = Object.entries(course.given).filter(([path]) => path.endsWith(".ts"));
    expect(scripts.flatMap(([path, code]) => found(code).map((id) => `${path} ${id}`))).toEqual([]);
  }, 60_000);

  it.each([
    ["output", "const options = { output: schema } as any; await agent.generate(prompt, options);"],
    ["output", 'agent?.stream(prompt, { "output": schema } satisfies object);'],
    ["thread-id", "const ids = { threadId }; agent.generate(text, { maxSteps: 2, ...ids });"],
    ["thread-id", "function ids() { return { threadId }; } agent.generate(text, ids());"],
    ["thread-id", "const ids = () => ({ threadId }); agent.generate(text, { memory: ids() });"],
    ["runtime-context", "agent.generate(text, { ...(user && { runtimeContext }) });"],
    ["runtime-context", "createTool({ async execute(input, { runtimeContext }) {} });"],
    [
      "runtime-context",
      "createTool({ execute: (input, given) => given.runtimeContext.get(key) });",
    ],
    ["tool-context", "async function execute({ context }) {} createTool({ execute });"],
    ["step-context", 'import { createStep as step } from "x"; step({ execute({ context }) {} });'],
    ["bare-core", 'import { Mastra, Agent as Base } from "@mastra/core";'],
    ["token-counts", "const { promptTokens } = reply.usage;"],
    ["token-counts", "const row = { promptTokens: span.attributes?.usage?.promptTokens };"],
    [
      "suspend-without-return",
      "async (c) => { if (!ok) { await c.suspend?.({}); } return pay(); }",
    ],
    ["suspend-without-return", "async ({ suspend }) => { if (!ok) suspend({}); await pay(); }"],
    [
      "missing-commit",
      "const inner = createWorkflow().then(a); export const outer = createWorkflow().foreach(inner).commit();",
    ],
    ["async-workflow", "export const build = async () => createWorkflow().then(a).commit();"],
    [
      "async-workflow",
      "export async function build() { const flow = createWorkflow().commit(); return flow; }",
    ],
    ["workflow-not-returned", "function build() { const flow = createWorkflow().commit(); }"],
    ["workflow-not-returned", "function build() { const flow = createWorkflow(); flow.commit(); }"],
  ])("find %s in: %s", (id, code) => {
    expect(found(code)).toEqual([id]);
  });

  it.each([
    "const row = { output: text, threadId, runtimeContext }; save(row);",
    "// agent.generate(prompt, { output: schema })\nconst note = 'runtimeContext';",
    "agent.generate(text, { memory: { thread: threadId }, providerOptions: { output: 1 } });",
    "agent.generate(JSON.stringify({ output }), { requestContext });",
    "run.start({ inputData: { threadId, output, triggerData } });",
    "const options = { output }; function ask(options) { return agent.generate(text, options); }",
    "function chat({ threadId, resourceId }: Message) { return memory.recall({ threadId }); }",
    "interface Usage { promptTokens: number } const cost = (usage: Usage) => usage.promptTokens;",
    "const box = { getTools() { return []; } }; box.getTools();",
    "await database.query(sql);",
    "function createScorer(settings) {} createScorer({ name });",
    "new LibSQLStore({ ...settings, url }); new PostgresStore(settings);",
    "createTool({ inputSchema: z.object({ context }), execute: ({ context }) => context });",
    "async ({ suspend }) => { if (!ok) { await suspend({}); return; } pay(); }",
    "async ({ suspend }) => { if (ok) pay(); else await suspend({}); }",
    "async ({ suspend }) => { if (!ok) return await suspend({}); pay(); }",
    "function build() { const flow = createWorkflow(); flow.then(a); flow.commit(); return flow; }",
    "function build() { let flow = createWorkflow(); flow = flow.then(a); return flow.commit(); }",
    "const base = () => createWorkflow().then(a); export const flow = base().then(b).commit();",
    "export const flow = steps.reduce((all, step) => all.then(step), createWorkflow()).commit();",
    "export async function build() { return { workflow: createWorkflow().commit() }; }",
    "const flow = createWorkflow().commit(); export const open = async () => await flow.createRun();",
    "const schema = { schema: shape }; agent.generate(text, { structuredOutput: schema });",
    'import { Mastra } from "@mastra/core";',
  ])("are silent on: %s", (code) => {
    expect(found(code)).toEqual([]);
  });
});

describe("the search", () => {
  it("marks the old word itself, at its line", () => {
    const code = "await agent.generate(prompt, {\r\n  maxSteps: 1,\r\n  output: schema,\r\n});";
    const [{ line, from, to }] = findTraps(book, code);
    expect([line, code.slice(from, to)]).toEqual([3, "output"]);
  });

  it.each([
    ["a syntax error", "agent.generate(prompt, { output: "],
    ["names defined in a circle", "const a = b, b = a; agent.generate(prompt, a);"],
    ["deep nesting", "(".repeat(40_000)],
    ["a huge file", "agent.generate(prompt, { output });\n".repeat(5000)],
  ])("says nothing of %s", (_name, code) => {
    expect(findTraps(book, code)).toEqual([]);
  });

  it("advises once of each trap, and never blames what still works", () => {
    const code = "new DefaultExporter();\na.generate(x, { output });\na.generate(y, { output });";
    expect(adviseOn(book, { "src/a.ts": code })).toMatchObject([
      { location: { file: "src/a.ts", line: 2 }, page: "reference/old-names/#output" },
    ]);
  });
});

describe("the author's check", () => {
  const problemsWith = (trap: object) => {
    const traps = [{ ...book.sections[0].traps[1], ...trap }];
    const edited = { ...course, traps: { ...book, sections: [{ title: "One", traps }] } };
    return trapProblems(packageRoot, edited, [course.stages[4]]).map(({ message }) => message);
  };

  it.each([
    [{ wrong: "fine();" }, "output does not match its wrong example"],
    [{ match: ["$.generate()"] }, "The right example of output matches output"],
    [{ match: ["$.generate()"] }, "output matches solutions/src/memes/ask.ts:"],
    [{ match: ["$.$TYPO()"] }, "There is no shape called $TYPO"],
  ])("refuses %j", (trap, message) => {
    expect(problemsWith(trap).join("\n")).toContain(message);
  });
});
