// The editor's service on the declarations that the site ships, beside TypeScript on the real ones.
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { descriptionAt, problemsIn, suggestionsAt } from "../../../site/src/language/answers.ts";
import { createProject } from "../../../site/src/language/project.ts";
import { createService } from "../../../site/src/language/service.ts";
import { ownedFilesAt, workspaceFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { entryPoints } from "../../../src/hosts/course-packages.ts";
import { loadCompiler, varianceNote } from "../../../src/grading/typescript.ts";
import { collectDeclarations } from "../../../src/site-build/declarations.ts";
import { isEePath } from "../../../src/site-build/mastra-ee.ts";

const compiler = loadCompiler();
const course = loadCourse(packageRoot);
const { options, packs, comments } = collectDeclarations(
  course.given["tsconfig.json"],
  entryPoints.map(([name]) => name),
);

/** Unpatched, TypeScript takes a minute over Mastra's thousands of model ids. This keeps hundreds. */
function withFewModels(path: string, text: string) {
  if (!path.endsWith("/provider-types.generated.d.ts")) return text;
  const shorter = text.replace(/(readonly\s*\[[^,\]]+,[^,\]]+),[^\]]*/g, "$1");
  expect(shorter.length).toBeLessThan(text.length / 5);
  return shorter;
}

function startService({ isReachable = (_path) => true, edit = (_path, text) => text } = {}) {
  const edited = (files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, edit(path, text)]));
  const served = { packs: packs.map(({ files }) => edited(files)), comments };
  const fetched: string[] = [];
  const index = {
    compilerPath: "",
    options,
    packs: packs.map(({ neededBy }, at) => ({ path: `packs/${at}`, neededBy })),
    commentPaths: comments.map((_, at) => `comments/${at}`),
  };
  const service = createService(index, Promise.resolve(compiler), async (path) => {
    if (!isReachable(path)) throw new Error("The server is away.");
    fetched.push(path);
    const [kind, at] = path.split("/");
    return served[kind][at];
  });
  const fetchedPaths = () =>
    fetched.flatMap((path) => Object.keys(served[path.split("/")[0]][path.split("/")[1]]));
  return { service, fetched, fetchedPaths };
}

const about = (text: string) => ({ path: "src/a.ts", files: { "src/a.ts": text }, roots: [] });

/** TypeScript on one file, with the packages as npm installed them. */
function realProject(text: string) {
  const file = "/src/a.ts";
  const onDisk = (path) => join(packageRoot, path);
  const isInstalled = (path) => path.startsWith("/node_modules/") && !isEePath(path);
  const installed = (path) => withFewModels(path, ts.sys.readFile(onDisk(path)));
  const readFile = (path) =>
    path === file ? text : isInstalled(path) ? installed(path) : undefined;
  const service = ts.createLanguageService({
    readFile,
    fileExists: (path) => path === file || (isInstalled(path) && ts.sys.fileExists(onDisk(path))),
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => "/node_modules/typescript/lib/lib.d.ts",
    // Without it, every question has each file looked up again.
    getProjectVersion: () => "1",
    getScriptFileNames: () => [file],
    getScriptVersion: () => "",
    getScriptSnapshot: (path) =>
      readFile(path) === undefined ? undefined : ts.ScriptSnapshot.fromString(readFile(path)),
  });
  return { project: { ts, service }, file };
}

const { service, fetched, fetchedPaths } = startService();

test("a check fetches no comments, and no package that the file does not import", async () => {
  expect(await service.problems(about('import "@mastra/core/agent";'))).toEqual([]);
  expect(fetched.filter((path) => path.startsWith("comments"))).toEqual([]);
  expect(fetchedPaths()).toContain("/node_modules/@mastra/core/package.json");
  const others = /^\/node_modules\/(openai|@openai\/\w+|@mastra\/(rag|openai|memory))\//;
  expect(fetchedPaths().filter((path) => others.test(path))).toEqual([]);
});

test("the types hold nothing from Mastra's ee/ folders, though its server's types name them", () => {
  const paths = packs.flatMap(({ files }) => Object.keys(files));
  expect(paths).toContain("/node_modules/@mastra/core/dist/server/types.d.ts");
  expect(paths.filter(isEePath)).toEqual([]);
});

test("the compiler goes by a noted variance, and Mastra's types have theirs", () => {
  const errorsWith = (note: string) => {
    const project = createProject(compiler, { noLib: true });
    const files = {
      "box.d.ts": `interface Box<${note}T> { item: T }`,
      "a.ts": "declare const one: Box<1>; const two: Box<2> = one;",
    };
    project.setWorkspace(files, Object.keys(files));
    return problemsIn(project, "/a.ts").length;
  };
  const independent = 4;
  expect([errorsWith(""), errorsWith(varianceNote([independent]))]).toEqual([1, 0]);
  const shipped = Object.assign({}, ...packs.map(({ files }) => files));
  expect(shipped["/node_modules/@mastra/core/dist/agent/agent.d.ts"]).toContain("class Agent</*~");
});

test.for(course.stages)("$id has no error in its starter or its solution", async (stage) => {
  for (const done of [0, 1]) {
    const files = workspaceFiles(course, ownedFilesAt(course, stage.number + done));
    // One planted error shows that this very text was checked.
    for (const path of stage.files) files[path] += "\nplanted;";
    for (const path of stage.files) {
      const problems = await service.problems({ path, files, roots: stage.files });
      expect(
        problems.map(({ message }) => message),
        path,
      ).toEqual(["Cannot find name 'planted'."]);
    }
  }
});

test("errors, hovers and completions are those of the whole declarations", async () => {
  const text = `
    import { Agent } from "@mastra/core/agent";
    import type { ModelRouterModelId } from "@mastra/core/llm";
    import * as tools from "@mastra/core/tools";
    import { openai } from "@ai-sdk/openai";
    import { z } from "zod";
    const look = tools.createTool({ id: "a", description: "b", inputSchema: z.string().email() });
    const agent = new Agent({ id: "a", name: "a", instructions: "b", model: openai("c"), tools: { look } });
    const { usage, steps, request } = await agent.generate([{ role: "user", content: "Hi" }], {
      modelSettings: { temperature: "hot", topP: 1 },
      toolChoice: "sometimes",
    });
    const pick = <Rest,>(model: ModelRouterModelId | boolean | Rest) => model as Rest;
    const wrong: symbol = pick(agent.id as ModelRouterModelId | 7 | boolean);
    const tokens: string = usage.inputTokens;
    steps.at(0)?.toolCalls.length.toFixed().substr(process.pid);
    (await agent.generateLegacy("Hi")).response.messages.push(request.body);
    Buffer.from(tokens).subarray().missing;`;
  const { service } = startService({ edit: withFewModels });
  const { project, file } = realProject(text);
  const errors = problemsIn(project, file);
  expect(errors.length).toBeGreaterThan(3);
  expect(await service.problems(about(text))).toEqual(errors);

  // TypeScript lists a union's members in the order in which it first met them.
  const wordsOf = (found) => found?.signature.map(({ text }) => text).sort();
  let documented = 0;
  for (const { index, 0: word } of text.matchAll(/(?<!["/@\w-])\w+/g)) {
    const real = descriptionAt(project, file, index);
    const ours = await service.description(about(text), index);
    expect(ours?.documentation, word).toBe(real?.documentation);
    expect(wordsOf(ours), word).toEqual(wordsOf(real));
    if (real?.documentation) documented++;
  }
  expect(documented).toBeGreaterThan(15);

  for (const { index } of text.matchAll(/(?<=\.)\w|topP/g)) {
    expect(await service.suggestions(about(text), index)).toEqual(
      suggestionsAt(project, file, index),
    );
  }
});

test("a hover gives the type alone while the server is away, and its comment later", async () => {
  let isAway = true;
  const { service } = startService({ isReachable: (path) => !isAway || path.startsWith("packs") });
  const hover = () => service.description(about("parseInt"), 0);
  expect(await hover()).toMatchObject({
    documentation: "",
    signature: expect.arrayContaining([{ text: "parseInt", kind: "functionName" }]),
  });
  isAway = false;
  expect((await hover()).documentation).toBe("Converts a string to an integer.");
});
