import type { Files, Stage } from "#engine/course";
import { followImports } from "#engine/judging";
import type { StageData } from "#engine/build";
import { fetchData, loadWholeCourse } from "../lib/course-data.ts";
import { createTrial, type Trial } from "./trial.ts";

/** A trial of the page's stage, or of an earlier one, that fetches no more than it has to. */
export async function trialOf(page: StageData, stage: Stage, edited: Files): Promise<Trial> {
  const path = page.earlierPaths[stage.id];
  const data = path ? await fetchData<StageData>(path) : page;
  const files = { ...data.starters, ...edited };
  const { incomplete } = followImports({ ...files, ...data.given, ...data.tests }, [
    stage.testFile,
  ]);
  // The learner may import something that the stage's data lacks, and a grader would have.
  const course = incomplete.some((it) => it in files) ? await loadWholeCourse() : data;
  return createTrial(course, stage, edited);
}
