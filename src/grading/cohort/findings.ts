import type { Cohort, Row, StageMark } from "./cohort.ts";

export interface FailedTest {
  stageId: string;
  name: string;
  failures: number;
  /** How many hand-ins changed that stage's files. */
  attempts: number;
}

export interface Twins {
  names: string[];
  stageIds: string[];
}

export function attempted({ fingerprint, untouched, interrupted }: StageMark): boolean {
  return fingerprint !== undefined && !untouched && !interrupted;
}

export function passedAll({ stages }: Row): boolean {
  return stages.every((mark) => mark.status === "passed" && !mark.void);
}

/** Every hand-in's mark for the stage at `index`. */
export function column({ handIns }: Cohort, index: number): (StageMark & { name: string })[] {
  return handIns
    .filter(({ absent }) => !absent)
    .map(({ name, stages }) => ({ ...(stages[index] as StageMark), name }));
}

export function mostFailedTests(cohort: Cohort): FailedTest[] {
  return cohort.stages
    .flatMap(({ id: stageId }, index) => {
      const attempts = column(cohort, index).filter(attempted);
      const names = attempts.flatMap(({ failedTests }) => [...new Set(failedTests)]);
      return [...Map.groupBy(names, (name) => name)].map(([name, { length: failures }]) => ({
        stageId,
        name,
        failures,
        attempts: attempts.length,
      }));
    })
    .sort((a, b) => b.failures - a.failures);
}

/** Hand-ins with the same code in a stage, other than the starter and the reference. */
export function findTwins(cohort: Cohort): Twins[] {
  const matches = cohort.stages.flatMap(({ id }, index) => {
    const own = column(cohort, index).filter((mark) => attempted(mark) && !mark.reference);
    return [...Map.groupBy(own, ({ fingerprint }) => fingerprint).values()]
      .filter((marks) => marks.length > 1)
      .map((marks) => ({ id, names: marks.map(({ name }) => name) }));
  });
  return [...Map.groupBy(matches, ({ names }) => names.join("/")).values()]
    .map((group) => ({ names: group[0]?.names ?? [], stageIds: group.map(({ id }) => id) }))
    .sort((a, b) => b.stageIds.length - a.stageIds.length);
}

export function referenceStages({ stages }: Row): string[] {
  return stages.filter(({ reference }) => reference).map(({ id }) => id);
}
