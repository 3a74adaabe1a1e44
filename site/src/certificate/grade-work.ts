import type { Course } from "../../../src/course/course.ts";
import type { Reference } from "../../../src/harness/reference.ts";
import { hashFiles } from "../../../src/grading/hash.ts";
import { createGradeReport, type GradeReport } from "../../../src/grading/report.ts";
import { createJob, defaultSeed } from "../../../src/harness/job.ts";
import type { StageReport } from "../../../src/harness/report.ts";
import { createWorkerHost } from "../../../src/hosts/worker/host.ts";
import { runtimeUrl } from "../lib/course-data.ts";
import { learnerFilesOver } from "../saves/files.ts";
import { recordReport } from "../saves/progress.ts";

interface Options {
  references: Record<string, Reference>;
  onStage(stageId: string): void;
}

/** Runs every stage on the saved work. Recorded progress is not trusted: code changes after a pass. */
export async function gradeWork(course: Course, options: Options): Promise<GradeReport> {
  const files = learnerFilesOver(course.starters);
  const jobs = course.stages.map((stage) =>
    createJob(course, stage, files, {
      reference: options.references[stage.id],
    }),
  );
  const onProgress = ({ id }: StageReport): void => options.onStage(id);
  const stages = await createWorkerHost(`${runtimeUrl}worker.js`).runAll(jobs, { onProgress });

  const interrupted = stages.find((report) => report.interrupted);
  if (interrupted) throw new Error(interrupted.error?.message);
  const edited = learnerFilesOver({});
  for (const [index, report] of stages.entries()) {
    if (course.stages[index]?.files.some((path) => path in edited)) recordReport(report);
  }
  return createGradeReport(course, {
    stages,
    codeHash: hashFiles(jobs[0]?.learnerFiles ?? {}),
    seed: defaultSeed,
  });
}
