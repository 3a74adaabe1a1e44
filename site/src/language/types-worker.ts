// The TypeScript service, in a worker of its own. It reads the learner's code and never runs it.
import types from "@build/types.json";
import { expose } from "comlink";
import type { Files } from "#engine/course";
import { followImports } from "#engine/judging";
import { siteUrl } from "../lib/urls.ts";
import { descriptionAt, detailsOf, problemsIn, suggestionsAt } from "./answers.ts";
import { type Compiler, createProject, type Project } from "./project.ts";

/** The file that a question is about, and the workspace as it was at that moment. */
export interface Question {
  path: string;
  files: Files;
  /** Further files whose exports and global declarations count. */
  roots: string[];
}

const starting = import(/* @vite-ignore */ siteUrl(types.compilerPath)).then(
  (module: { default: Compiler }) => createProject(module.default, types.options),
);
// A failure is reported to whoever asks a question, which may come later.
starting.catch(() => undefined);
const loading = new Map<string, Promise<void>>();

async function loadPack(path: string): Promise<void> {
  const response = await fetch(siteUrl(path), { priority: "low" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  const files: Files = await response.json();
  (await starting).addPackages(files);
}

/** Only what the file imports, directly or not: a stage without Mastra never fetches its types. */
async function loadPacksFor({ ts }: Project, { path, files }: Question): Promise<void> {
  const imports = followImports(files, [path]).paths.flatMap(
    (reached) => ts.preProcessFile(files[reached] ?? "").importedFiles,
  );
  const isImported = (name: string): boolean =>
    imports.some(({ fileName }) => `${fileName}/`.startsWith(`${name}/`));
  const needed = types.packs.filter(({ neededBy }) => !neededBy[0] || neededBy.some(isImported));
  for (const pack of needed)
    if (!loading.has(pack.path)) loading.set(pack.path, loadPack(pack.path));
  await Promise.all(needed.map((pack) => loading.get(pack.path)));
}

function answerWith<Details extends unknown[], Answer>(
  answer: (project: Project, file: string, ...details: Details) => Answer,
): (question: Question, ...details: Details) => Promise<Answer> {
  return async (question, ...details) => {
    const project = await starting;
    await loadPacksFor(project, question);
    project.setWorkspace(question.files, [question.path, ...question.roots]);
    return answer(project, `/${question.path}`, ...details);
  };
}

const service = {
  problems: answerWith(problemsIn),
  description: answerWith(descriptionAt),
  suggestions: answerWith(suggestionsAt),
  details: answerWith(detailsOf),
};

export type TypeService = typeof service;
expose(service);
