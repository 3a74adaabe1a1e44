import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, type Files, ownedFilesAt, type Stage } from "../course/course.ts";
import { givenFiles, solvedStages } from "../course/extended.ts";
import { readCourseFile } from "../course/load.ts";
import { packageRoot } from "../course/package-root.ts";
import { typeErrors } from "../grading/type-errors.ts";
import { tryScript } from "../workspace/lessons/files.ts";
import { filesAfter, readFolder } from "./cases.ts";
import type { Problem } from "./problem.ts";

/** A declaration's types are the only thing that stage code imports from the engine. */
function withPlaygroundTypes(tsconfig: string): string {
  const config = JSON.parse(tsconfig) as { compilerOptions: object };
  const paths = {
    "workshop/playground": [join(packageRoot, "src/harness/playground/declaration.ts")],
  };
  return JSON.stringify({ ...config, compilerOptions: { ...config.compilerOptions, paths } });
}

/** The stage's files that are not in a workspace, at the places from which they import it. */
function extras(root: string, folder: string): Files {
  const files: Files = {};
  for (const [parent, name] of [
    [folder, "examples"],
    ["stages", "playground"],
  ]) {
    for (const [path, text] of Object.entries(readFolder(root, `${parent}/${name}`))) {
      files[`${name}/${path}`] = text;
    }
  }
  const playground = `${folder}/playground.ts`;
  if (existsSync(join(root, playground))) files["playground.ts"] = readCourseFile(root, playground);
  return files;
}

export function typeProblems(root: string, course: Course, stages: Stage[]): Problem[] {
  const tsconfig = withPlaygroundTypes(course.given["tsconfig.json"] ?? "{}");
  const problems: Problem[] = [];

  function compile(
    files: Files,
    roots: string[] | undefined,
    sourceOf: (path: string) => string,
  ): void {
    const workspace = {
      ...givenFiles(course, solvedStages(course, files)),
      ...files,
      "tsconfig.json": tsconfig,
    };
    for (const { file, line, message } of typeErrors(workspace, roots)) {
      problems.push({ file: `${sourceOf(file)}:${line}`, message });
    }
  }

  if (stages.length === course.stages.length) {
    const starterSource = (path: string): string => {
      const owner = stages.find(({ files }) => files.includes(path));
      return owner ? `stages/${owner.id}/starter/${path}` : `solutions/${path}`;
    };
    compile(course.solutions, undefined, (path) => `solutions/${path}`);
    compile(course.starters, undefined, starterSource);
  }
  for (const stage of stages) {
    const folder = `stages/${stage.id}`;
    const among = (paths: string[], inside: string) => (path: string) =>
      `${paths.includes(path) ? inside : "solutions"}/${path}`;
    const extra = extras(root, folder);
    const alternative = readFolder(root, `${folder}/alternative`);
    const script = tryScript(root, stage);
    const ownExtras = Object.keys(extra).filter((path) => !path.startsWith("playground/"));
    const alternativePaths = Object.keys(alternative);
    const laterFiles = course.stages
      .filter(({ partId, number }) => partId === stage.partId && number > stage.number)
      .flatMap(({ files }) => files);
    const finished = filesAfter(course, stage);
    compile(
      { ...finished, ...extra, ...script },
      [...stage.files, ...ownExtras, ...Object.keys(script)],
      (path) => {
        if (path in script) return `${folder}/try.ts`;
        return path.startsWith("playground/") ? `stages/${path}` : among(ownExtras, folder)(path);
      },
    );
    compile(
      ownedFilesAt(course, stage.number),
      stage.files,
      among(stage.files, `${folder}/starter`),
    );
    compile(
      { ...course.solutions, ...alternative },
      // Later stages are built on whichever solution a learner wrote.
      [...alternativePaths, ...laterFiles],
      among(alternativePaths, `${folder}/alternative`),
    );
  }
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
