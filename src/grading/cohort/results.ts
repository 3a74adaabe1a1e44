import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { UserError } from "../../course/user-error.ts";
import { type Cohort, cohortSchema, type Row } from "./cohort.ts";
import { withoutOverrides } from "./overrides.ts";
import { finishSwap } from "./swap.ts";

export const resultsFile = "cohort.json";

export const feedbackFile = ({ feedback }: Pick<Row, "feedback">): string => `feedback/${feedback}`;

export function readIfThere(file: string): Buffer | undefined {
  return existsSync(file) ? readFileSync(file) : undefined;
}

export function readResults(folder: string): Cohort {
  const file = join(folder, resultsFile);
  if (!existsSync(file)) {
    throw new UserError(`${file} does not exist. Name the --out folder of a run that finished.`);
  }
  try {
    const stored = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    if (!(stored?.formatVersion > 1)) return cohortSchema.parse(stored);
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : String(error);
    throw new UserError(`${file} is damaged. Repair it, or grade into another folder.\n${cause}`);
  }
  throw new UserError(`${file} is from a newer release. Update your copy of the course.`);
}

/** What a folder held when a run began. */
export interface Earlier {
  /** Without the grader's overrides, which are read afresh. */
  cohort?: Cohort;
  /** cohort.json itself, to tell whether another run has written it since. */
  stored?: Buffer;
}

export function openResults(folder: string): Earlier {
  finishSwap(folder);
  const stored = readIfThere(join(folder, resultsFile));
  if (!stored) return {};
  const cohort = withoutOverrides(readResults(folder));
  // Release 1.0.0 kept the details of a failure only in the feedback file.
  for (const row of cohort.handIns.filter(({ id }) => id === undefined)) {
    row.keptFeedback ??= readIfThere(join(folder, feedbackFile(row)))?.toString();
  }
  return { cohort: { ...cohort, notices: undefined }, stored };
}
