import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Files, pickFiles, type Stage } from "../course/course.ts";
import { readLesson, readTasks, referenceSource } from "../course/lesson.ts";
import { listFiles, readCourseFile } from "../course/load.ts";
import { hashJson } from "../grading/hash.ts";
import { type Reference, referenceOf } from "../harness/reference.ts";
import { lessonFiles } from "../workspace/lessons/files.ts";
import { projectFiles } from "../workspace/project.ts";
import { runtimePath } from "./assets.ts";
import { type Build, writeText } from "./build.ts";
import type { PagesData, ProjectData, Release, StageData, StagePaths } from "./page-data.ts";
import { modelFiles } from "./project-models.ts";
import { followImports } from "../harness/reachable.ts";

const shortHash = (value: unknown): string => hashJson(value).slice(0, 12);

const hashEach = (files: Files): Record<string, string> =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, shortHash(text)]));

function stageData(
  { root, course }: Build,
  stage: Stage,
  published: Record<string, StagePaths>,
): StageData {
  const earlier = course.stages.filter(
    ({ partId, number }) => partId === stage.partId && number < stage.number,
  );
  const shown = [stage.testFile, ...stage.given, ...[stage, ...earlier].flatMap((s) => s.files)];
  // A learner is likely to import what the solution imports.
  const paths = [course.starters, course.solutions].flatMap(
    (owned) => followImports({ ...course.given, ...course.tests, ...owned }, shown).paths,
  );
  return {
    stage,
    earlier,
    earlierPaths: Object.fromEntries(earlier.map(({ id }) => [id, published[id]!.data])),
    tasks: readTasks(root, stage.id).map(({ number, title }) => ({ number, title })),
    given: pickFiles(course.given, paths),
    tests: pickFiles(course.tests, paths),
    starters: pickFiles(course.starters, paths),
    solutions: pickFiles(course.solutions, paths),
    starterHashes: hashEach(course.starters),
  };
}

function playgroundHelpers(root: string): Files {
  const paths = listFiles(join(root, "stages", "playground")).map((path) => `playground/${path}`);
  return Object.fromEntries(paths.map((path) => [path, readCourseFile(root, `stages/${path}`)]));
}

function playgroundFiles(root: string, { id }: Stage): Files | undefined {
  const entry = `stages/${id}/playground.ts`;
  if (!existsSync(join(root, entry))) return undefined;
  return { "playground.ts": readCourseFile(root, entry), ...playgroundHelpers(root) };
}

/** A course may lie outside this package, where its MDX could not import Astro. */
export function copyLesson({ root, work }: Build, { id }: Stage): Promise<void> {
  return writeText(join(work, "lessons", `${id}.mdx`), readLesson(root, id));
}

/** Writes what pages import while they are rendered, and what they fetch in the browser. */
export async function writeCourseData(build: Build): Promise<void> {
  const { root, course, work } = build;

  async function publishJson(name: string, value: unknown): Promise<string> {
    const path = `data/${name}.${shortHash(value)}.json`;
    await writeText(join(work, "public", path), JSON.stringify(value));
    return path;
  }

  const stagePaths: Record<string, StagePaths> = {};
  const references: Record<string, Reference> = {};
  for (const stage of course.stages) {
    const data = stageData(build, stage, stagePaths);
    const playground = playgroundFiles(root, stage);
    references[stage.id] = referenceOf(course, stage);
    stagePaths[stage.id] = {
      data: await publishJson(stage.id, data),
      playground: playground && (await publishJson(`${stage.id}.playground`, playground)),
    };
    await copyLesson(build, stage);
  }

  for (const { id } of course.manifest.reference) {
    await writeText(join(work, "reference", `${id}.md`), readCourseFile(root, referenceSource(id)));
  }

  const { "package-lock.json": lockfile, ...starters } = projectFiles();
  const project: ProjectData = { starters, starterHashes: hashEach(starters) };
  const pages: PagesData = {
    root,
    manifest: course.manifest,
    stages: course.stages,
    traps: course.traps,
    stagePaths,
    projectPaths: {
      data: await publishJson("project", project),
      lockfile: await publishJson("project.lockfile", { "package-lock.json": lockfile }),
      models: await publishJson("project.models", modelFiles(course, playgroundHelpers(root))),
    },
  };
  const release: Release = {
    courseId: course.manifest.id,
    runtimePath: runtimePath(),
    coursePath: await publishJson("course", { ...course, lockfile: undefined }),
    workspacePath: await publishJson("workspace", {
      given: course.given,
      starters: course.starters,
    }),
    lessonsPath: await publishJson("lessons", {
      ...lessonFiles(root, course),
      "package-lock.json": course.lockfile,
    }),
    references,
    traps: course.traps && {
      path: await publishJson("traps", course.traps),
      words: course.traps.words,
    },
  };
  await writeText(join(work, "pages.json"), JSON.stringify(pages));
  await writeText(join(work, "release.json"), JSON.stringify(release));
}
