import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Course, type Files, ownedFilesAt, pickFiles, type Stage } from "../course/course.ts";
import { givenFiles, solvedStages } from "../course/extended.ts";
import { readCourseFile } from "../course/load.ts";
import { packageRoot } from "../course/package-root.ts";
import { includedPaths, typeErrors } from "../grading/type-errors.ts";
import { followImports } from "../harness/reachable.ts";
import { tryScript } from "../workspace/lessons/files.ts";
import { filesAfter, readFolder } from "./cases.ts";
import type { Problem } from "./problem.ts";

/**
 * A declaration's types are the only thing that stage code imports from the engine. The workspace's
 * own `paths` go: each version finds "#workshop/…" through its package.json.
 */
function sharedConfig(tsconfig: string): string {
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

/** A workspace that has to compile. */
interface Version {
  files: Files;
  /** The files to start from. */
  roots: string[];
  /** Where an author edits one of its files. */
  sourceOf(path: string): string;
}

function listVersions(root: string, course: Course, stages: Stage[]): Version[] {
  const versions: Version[] = [];
  function add(own: Files, roots: string[] | undefined, sourceOf: Version["sourceOf"]): void {
    const files = { ...givenFiles(course, solvedStages(course, own)), ...own };
    versions.push({ files, roots: roots ?? includedPaths(files), sourceOf });
  }

  if (stages.length === course.stages.length) {
    const starterSource = (path: string): string => {
      const owner = stages.find(({ files }) => files.includes(path));
      return owner ? `stages/${owner.id}/starter/${path}` : `solutions/${path}`;
    };
    add(course.solutions, undefined, (path) => `solutions/${path}`);
    add(course.starters, undefined, starterSource);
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
    add(
      { ...finished, ...extra, ...script },
      [...stage.files, ...ownExtras, ...Object.keys(script)],
      (path) => {
        if (path in script) return `${folder}/try.ts`;
        return path.startsWith("playground/") ? `stages/${path}` : among(ownExtras, folder)(path);
      },
    );
    add(ownedFilesAt(course, stage.number), stage.files, among(stage.files, `${folder}/starter`));
    add(
      { ...course.solutions, ...alternative },
      // Later stages are built on whichever solution a learner wrote.
      [...alternativePaths, ...laterFiles],
      among(alternativePaths, `${folder}/alternative`),
    );
  }
  return versions;
}

/**
 * All versions are checked as one program, each in a numbered folder. Most of a check goes on the
 * packages' types, and this works them out once.
 */
export function typeProblems(root: string, course: Course, stages: Stage[]): Problem[] {
  const versions = listVersions(root, course, stages);
  const files: Files = { "tsconfig.json": sharedConfig(course.given["tsconfig.json"] ?? "{}") };
  for (const [index, version] of versions.entries()) {
    for (const [path, text] of Object.entries(version.files)) files[`${index}/${path}`] = text;
  }
  const roots = versions.flatMap(({ roots }, index) => roots.map((path) => `${index}/${path}`));

  function locate(file: string): { version: Version; path: string } {
    const [index, ...path] = file.split("/");
    return { version: versions[Number(index)] as Version, path: path.join("/") };
  }
  // Most files are in many versions. With the same imports, they have the same errors.
  const checked = new Set<string>();
  function isNew(file: string): boolean {
    const { version, path } = locate(file);
    const reached = pickFiles(version.files, followImports(version.files, [path]).paths);
    const key = hash("sha256", JSON.stringify(reached));
    return !checked.has(key) && Boolean(checked.add(key));
  }

  const problems = typeErrors(files, roots, isNew).map(({ file, line, message }) => {
    const { version, path } = locate(file);
    return { file: `${version.sourceOf(path)}:${line}`, message };
  });
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}
