import { countOf } from "../formats/text.ts";
import type { Cohort, Notice, Row } from "./cohort.ts";

export function attemptText({ attempt, source }: Row): string {
  return attempt ? `attempt ${attempt.number} of ${attempt.of}, ${attempt.at}` : (source ?? "");
}

function stageTroubles({ stages }: Row): string[] {
  const idsOf = (marks: Row["stages"]): string => marks.map(({ id }) => id).join(", ");
  const pending = stages.filter(({ interrupted }) => interrupted);
  const voided = stages.filter((mark) => mark.void);
  const outdated = stages.filter((mark) => mark.outdated);
  const [broken, ...others] = stages.filter(
    (mark) => mark.error !== undefined && !mark.untouched && !mark.interrupted && !mark.void,
  );
  const more = others.length > 0 ? ` (Nor could ${countOf(others.length, "later stage")}.)` : "";
  return [
    pending[0] &&
      `${idsOf(pending)}: not graded yet, so run the command again. ${pending[0].error}`,
    voided[0] && `${idsOf(voided)}: no marks, as the code tampered with the tests' assertions.`,
    outdated[0] && `${idsOf(outdated)}: the files have changed since that mark was given.`,
    broken && `${broken.id} could not finish. ${broken.error}${more}`,
  ].flatMap((text) => text ?? []);
}

function whyZero({ stages, points, earned }: Row): string[] {
  if (points > 0 || earned !== undefined || stages.some((mark) => mark.earned)) return [];
  if (stages.every(({ untouched }) => untouched))
    return ["Every graded file is still the starter."];
  if (stages.some(({ reference }) => reference)) return ["No points: the reference earns none."];
  return ["No test passed."];
}

/** Why a mark may not reflect the learner's work: something for a person to look at. */
export function troubleWith(row: Row): string | undefined {
  if (row.absent) return row.refusal;
  const ofStages = row.refusal ? [`Not graded. ${row.refusal}`] : stageTroubles(row);
  const troubles = [
    ...(row.unmatched
      ? ["It matches no one person on the roster, so is not in the gradebook."]
      : []),
    ...(row.notes ?? []),
    ...(ofStages.length > 0 ? ofStages : whyZero(row)),
  ];
  return troubles.join(" ") || undefined;
}

function olderTests({ stages, handIns }: Cohort): Notice[] {
  return stages.flatMap(({ id, testsHash }, index) => {
    const { length } = handIns.filter(({ refusal, stages: marks }) => {
      const mark = marks[index];
      return !refusal && !mark?.interrupted && mark?.testsHash !== testsHash;
    });
    const text = `${countOf(length, "mark")} came from an earlier version of the course. To renew them, grade those hand-ins again.`;
    return length > 0 ? [{ about: id, text }] : [];
  });
}

/** Everything under "Need a look". */
export function concerns(cohort: Cohort): Notice[] {
  const ofRows = cohort.handIns.flatMap((row) => {
    const text = troubleWith(row);
    const about = row.id && row.id !== row.name ? `${row.name} (${row.id})` : row.name;
    return text ? [{ about, text }] : [];
  });
  const text = "Skipped, as it is neither a folder nor a zip or tar.gz.";
  const skipped = cohort.skipped.map((about) => ({ about, text }));
  return [...(cohort.notices ?? []), ...olderTests(cohort), ...skipped, ...ofRows];
}
