// To the workbench, the project is a stage with no tasks, in which every file is the learner's.
import type { ProjectData, ProjectPaths, StageData } from "#engine/build";
import type { Files, Stage } from "#engine/course";
import { fetchData } from "../lib/course-data.ts";
import { downloadZip } from "../saves/download.ts";
import { learnerFilesOver } from "../saves/files.ts";
import { noteDownload } from "../saves/safekeeping.ts";
import { type Bench, createBench } from "../workbench/bench.ts";

/** Those that the lesson uses. The rest are under Files. */
const firstTabs = [
  "src/mastra/agents/barista.ts",
  "src/mastra/tools/place-order.ts",
  "src/mastra/index.ts",
  "tests/cafe.test.ts",
];

const stage: Stage = {
  // No stage's id has a space, so none shares its playground's storage.
  id: "own project",
  title: "Your project",
  files: firstTabs,
  // It cannot be deleted, so there is always a tab.
  given: ["package.json"],
  timeLimitSeconds: 60,
  // Nothing below is shown or used.
  number: 0,
  partId: "",
  testFile: "",
  summary: "",
  figure: "",
  concepts: [],
  difficulty: "starter",
  hours: 0,
  points: 0,
};

async function download(starters: Files, lockfilePath: string): Promise<void> {
  // Without the lockfile, the work is saved all the same.
  const lockfile = await fetchData<Files>(lockfilePath).catch(() => undefined);
  downloadZip({ ...learnerFilesOver(starters), ...lockfile }, "my-agent");
  noteDownload();
  if (!lockfile)
    throw new Error("The lockfile did not load, so the zip holds everything but that.");
}

export function createProjectBench(project: ProjectData, paths: ProjectPaths): Bench {
  const data: StageData = {
    ...project,
    stage,
    earlier: [],
    earlierPaths: {},
    tasks: [],
    given: {},
    tests: {},
    solutions: {},
  };
  return createBench(data, {
    loadAll: async () => data,
    download: () => download(data.starters, paths.lockfile),
  });
}
