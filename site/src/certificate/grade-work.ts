import { defaultSeed, hashFiles, type StageReport } from "#engine/judging";
import { createGradeReport, type GradeReport } from "#engine/certificate";
import { check } from "../judging/check.ts";
import { createTrial } from "../judging/trial.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { editedFiles, moveAsideFor } from "../saves/files.ts";
import { recordReport } from "../saves/progress.ts";
import { keepCertificate } from "./earned.ts";

/**
 * Runs every stage on the saved work, and keeps the certificate if that earns one. Recorded
 * progress is not trusted: the tests may have changed since.
 */
export async function gradeWork(onStage: (stageId: string) => void): Promise<GradeReport> {
  const course = await loadWholeCourse();
  moveAsideFor(course.given);
  const edited = editedFiles();
  const stages: StageReport[] = [];
  for (const stage of course.stages) {
    onStage(stage.id);
    const trial = createTrial(course, stage, edited);
    const report = await check(trial);
    if (stage.files.some((path) => path in edited)) recordReport(report, trial.code);
    stages.push(report);
  }
  const codeHash = hashFiles({ ...course.starters, ...edited });
  const report = createGradeReport(course, { stages, codeHash, seed: defaultSeed });
  if (report.certificateEligible) keepCertificate(report, edited);
  return report;
}
