// Answers the editor's questions, and fetches the declarations and comments that each one needs.
import type { TypesIndex } from "#engine/build";
import {
  type CommentVolume,
  restoreComments,
  volumesNamedIn,
  withoutMarks,
} from "#engine/comment-marks";
import type { Files } from "#engine/course";
import { followImports } from "#engine/judging";
import {
  type Description,
  descriptionAt,
  detailsOf,
  problemsIn,
  suggestionsAt,
} from "./answers.ts";
import { type Compiler, createProject, type Project } from "./project.ts";

/** The file that a question is about, and the workspace as it was at that moment. */
export interface Question {
  path: string;
  files: Files;
  /** Further files whose exports and global declarations count. */
  roots: string[];
}

type Answerer<Details extends unknown[], Answer> = (
  question: Question,
  ...details: Details
) => Promise<Answer>;

type Asking<Work> = Work extends (
  project: Project,
  file: string,
  ...details: infer Details
) => infer Answer
  ? Answerer<Details, Answer>
  : never;

export interface TypeService {
  problems: Asking<typeof problemsIn>;
  description: Asking<typeof descriptionAt>;
  suggestions: Asking<typeof suggestionsAt>;
  details: Asking<typeof detailsOf>;
}

export function createService(
  { options, packs, commentPaths }: TypesIndex,
  compiler: Promise<Compiler>,
  fetchJson: (path: string) => Promise<unknown>,
): TypeService {
  const starting = compiler.then((ts) => createProject(ts, options));
  const loading = new Map<string, Promise<void>>();
  const restored = new Set<number>();

  function loadPack({ path }: { path: string }): Promise<void> {
    if (!loading.has(path)) {
      const both = Promise.all([starting, fetchJson(path)]);
      loading.set(
        path,
        both.then(([project, files]) => project.addPackages(files as Files)),
      );
    }
    return loading.get(path)!;
  }

  const ready = Promise.all(packs.filter(({ neededBy }) => !neededBy[0]).map(loadPack)).then(
    () => starting,
  );
  // A failure is reported to whoever asks a question, which may come later.
  ready.catch(() => undefined);

  /** Only what the file imports, directly or not: a stage without Mastra never fetches its types. */
  async function loadPacksFor({ ts }: Project, { path, files }: Question): Promise<void> {
    const imports = followImports(files, [path]).paths.flatMap(
      (reached) => ts.preProcessFile(files[reached] ?? "").importedFiles,
    );
    const isImported = (name: string): boolean =>
      imports.some(({ fileName }) => `${fileName}/`.startsWith(`${name}/`));
    await Promise.all(packs.filter(({ neededBy }) => neededBy.some(isImported)).map(loadPack));
  }

  function answerWith<Details extends unknown[], Answer>(
    answer: (project: Project, file: string, ...details: Details) => Answer,
  ): Answerer<Details, Answer> {
    return async (question, ...details) => {
      const project = await ready;
      await loadPacksFor(project, question);
      project.setWorkspace(question.files, [question.path, ...question.roots]);
      return answer(project, `/${question.path}`, ...details);
    };
  }

  async function loadComments(volume: number): Promise<void> {
    const comments = (await fetchJson(commentPaths[volume]!)) as CommentVolume;
    const project = await ready;
    for (const [path, texts] of Object.entries(comments)) {
      project.editPackageFile(path, (text) => restoreComments(text, texts));
    }
    restored.add(volume);
  }

  /** Asks again until no mark is left, since a comment can inherit from one in another volume. */
  function withComments<Details extends unknown[], Answer extends Description | undefined>(
    ask: Answerer<Details, Answer>,
  ): Answerer<Details, Answer> {
    return async function askAgain(question, ...details): Promise<Answer> {
      const known = new Set(restored);
      const answer = await ask(question, ...details);
      const missing = volumesNamedIn(answer?.documentation ?? "").filter(
        (volume) => volume in commentPaths && !known.has(volume),
      );
      if (!answer || missing.length === 0) return answer;
      try {
        await Promise.all(missing.map(loadComments));
      } catch {
        // With the server away, the type alone is still worth showing.
        return { ...answer, documentation: withoutMarks(answer.documentation).trim() };
      }
      return askAgain(question, ...details);
    };
  }

  return {
    problems: answerWith(problemsIn),
    description: withComments(answerWith(descriptionAt)),
    suggestions: answerWith(suggestionsAt),
    details: withComments(answerWith(detailsOf)),
  };
}
