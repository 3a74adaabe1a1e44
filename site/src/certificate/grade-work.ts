import type { Stage } from "#engine/course";
import { defaultSeed, hashFiles, type StageReport } from "#engine/judging";
import { certifiedBy, createGradeReport, type GradeReport } from "#engine/certificate";
import { check } from "../judging/check.ts";
import { createTrial } from "../judging/trial.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { editedFiles, moveAsideFor } from "../saves/files.ts";
import { recordReport } from "../saves/progress.ts";
import { keepCertificate } from "./earned.ts";

/**
 * Runs each part that has been started on the saved work, and keeps the certificate if that earns
 * one. Recorded progress is not trusted: the tests may have changed since.
 */
export async function gradeWork(onStage: (stageId: string) => void): Promise<GradeReport> {
  const course = await loadWholeCourse();
  moveAsideFor(course.given);
  const edited = editedFiles();
  const stages: StageReport[] = [];
  const isEdited = ({ files }: Stage): boolean => files.some((path) => path in edited);
  const started = course.stages.filter(isEdited).map(({ partId }) => partId);
  for (const stage of course.stages.filter(({ partId }) => started.includes(partId))) {
    onStage(stage.id);
    const trial = createTrial(course, stage, edited);
    const report = await check(trial);
    if (isEdited(stage)) recordReport(report, trial.code);
    stages.push(report);
  }
  const codeHash = hashFiles({ ...course.starters, ...edited });
  const report = createGradeReport(course, { stages, codeHash, seed: defaultSeed });
  const certified = certifiedBy(course, report);
  if (certified) keepCertificate(certified, edited);
  return report;
}
