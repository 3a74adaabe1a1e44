// A certificate is earned by the part: every stage of it passes, with the learner's own code.
import type { Manifest } from "../course/manifest.ts";
import type { GradedStage, GradeReport } from "./report-schema.ts";

/** A part's id, and those of its stages. */
export interface PartOutline {
  id: string;
  stages: string[];
}

type Mark = Pick<GradedStage, "id" | "status" | "reference" | "isolated" | "void"> & {
  outdated?: boolean;
};

export function outlineParts({ parts }: Manifest): PartOutline[] {
  return parts.map(({ id, stages }) => ({ id, stages: stages.map((stage) => stage.id) }));
}

const counts = (mark: Mark): boolean =>
  mark.status === "passed" && !(mark.reference || mark.isolated || mark.void || mark.outdated);

export function certify(
  parts: PartOutline[],
  marks: Mark[],
): Required<Pick<GradeReport, "certificateEligible" | "certifiedParts">> {
  const earned = parts.filter(({ stages }) =>
    stages.every((id) => marks.some((mark) => mark.id === id && counts(mark))),
  );
  const covered = earned.flatMap(({ stages }) => stages);
  return {
    certificateEligible: earned.length > 0 && marks.every(({ id }) => covered.includes(id)),
    certifiedParts: earned.map(({ id }) => id),
  };
}
