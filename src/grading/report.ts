import { type Course, findStage } from "../course/course.ts";
import type { StageReport } from "../harness/report.ts";
import { certify, outlineParts } from "./certified.ts";
import type { GradedStage, GradeReport } from "./report-schema.ts";

// Only the types: loading Zod would take a good part of a short run.
export type { GradedStage, GradeReport };

export interface Verdicts {
  stages: (StageReport & Pick<GradedStage, "isolated">)[];
  /** `hashFiles` of the learner's files that were graded. */
  codeHash: string;
  firstReleaseHash?: string;
  seed: number;
  refusal?: string;
  notes?: string[];
  /** Gives no points for a stage whose files are the course's own solution. */
  zeroReference?: boolean;
}

export function roundPoints(points: number): number {
  return Math.round(points * 100) / 100;
}

export function sumPoints(points: number[]): number {
  return roundPoints(points.reduce((sum, value) => sum + value, 0));
}

/** The share of a stage's points that a run earns. Only a pass earns them all. */
function credit({ status, passed, total }: StageReport): number {
  return status === "passed" ? 1 : passed / Math.max(total, passed + 1);
}

export function createGradeReport(
  course: Pick<Course, "manifest" | "stages">,
  { stages: reports, codeHash, firstReleaseHash, seed, refusal, notes, zeroReference }: Verdicts,
): GradeReport {
  const { id, version, title } = course.manifest;
  const stages = reports.map((report): GradedStage => {
    const { number, title, points: maxPoints } = findStage(course, report.id);
    const share = report.void || (zeroReference && report.reference) ? 0 : credit(report);
    return { ...report, number, title, points: roundPoints(maxPoints * share), maxPoints };
  });
  return {
    formatVersion: 1,
    course: { id, version, title },
    seed,
    codeHash,
    firstReleaseHash,
    ...certify(outlineParts(course.manifest), stages),
    points: sumPoints(stages.map(({ points }) => points)),
    maxPoints: sumPoints(stages.map(({ maxPoints }) => maxPoints)),
    refusal,
    notes: notes?.length ? notes : undefined,
    stages,
  };
}

export function allPassed(report: GradeReport): boolean {
  return report.stages.every(({ status }) => status === "passed");
}
