import type { Course, Stage } from "../../course/course.ts";
import type { Attempt, Member } from "../class/members.ts";
import { readSubmission, refused, type Submission } from "../grade.ts";
import { isSameCode } from "../hand-in/layout.ts";
import { readEntries } from "../hand-in/read.ts";
import { hashFiles } from "../hash.ts";
import type { Row, StageMark } from "./cohort.ts";
import type { Marker } from "./marker.ts";

export interface Work {
  submission: Submission;
  attempt: Attempt;
}

function readAttempt({ list }: Attempt, course: Course): Promise<Submission> {
  return readSubmission(list, course, readEntries).catch((error: unknown) =>
    refused(`The hand-in cannot be read (${String(error)}). Send a plain zip of the workspace.`),
  );
}

/** The latest attempt counts, unless it holds no work and an earlier one does. */
export async function readWork({ attempts }: Member, course: Course): Promise<Work> {
  let latest: Work | undefined;
  for (const attempt of attempts.toReversed()) {
    const submission = await readAttempt(attempt, course);
    const hasWork = Object.entries(course.starters).some(
      ([path, starter]) => !isSameCode(submission.files[path] ?? starter, starter),
    );
    if (hasWork && latest) {
      const why = latest.submission.refusal ?? "It holds only the starter.";
      const note = `An earlier attempt was graded, and not the latest. ${why}`;
      submission.notes = [note, ...(submission.notes ?? [])];
    }
    if (hasWork) return { submission, attempt };
    latest ??= { submission, attempt };
  }
  return latest as Work;
}

/** Everything in a row but its marks. */
export function describeWork(member: Member, { submission, attempt }: Work): Row {
  const { id, name, unmatched, participant, late, order, attempts } = member;
  const { files, refusal, notes = [], locations = [] } = submission;
  const number = attempts.indexOf(attempt) + 1;
  const sources = new Set(locations.map((location) => location.split("/")[0]));
  return {
    ...{ id, name, unmatched, participant, late, order, refusal },
    uploads: attempts.flatMap(({ uploads }) => uploads),
    source: member.named && !refusal ? [...sources].join(", ") : undefined,
    attempt: attempt.at ? { number, of: attempts.length, at: attempt.at } : undefined,
    notes: notes.length > 0 ? notes : undefined,
    codeHash: hashFiles(files),
    ...{ feedback: "", points: 0, certificateEligible: false, stages: [] },
  };
}

/** Grades the `chosen` stages, and those of the `others` for which there is no `earlier` mark. */
export async function markStages(
  marker: Marker,
  submission: Submission,
  { chosen, others, earlier }: { chosen: Stage[]; others: Stage[]; earlier?: Row },
): Promise<{ marks: StageMark[]; ran: boolean }> {
  const marks: StageMark[] = [];
  let ran = false;
  for (const stage of submission.refusal ? [] : [...chosen, ...others]) {
    const given = earlier?.refusal ? [] : (earlier?.stages ?? []);
    const old = given.find(({ id, interrupted }) => id === stage.id && !interrupted);
    const isSameWork = (): boolean =>
      old?.workHash === marker.inputsOf(stage).narrow(submission).workHash ||
      (!old?.outdated && earlier?.codeHash === hashFiles(submission.files));
    if (old && others.includes(stage)) {
      marks.push({ ...old, outdated: !isSameWork() || undefined });
      continue;
    }
    const fresh = await marker.mark(submission, stage);
    ran ||= fresh.ran;
    // A run that was cut short is no reason to lose the mark that the same code has already had.
    marks.push(old && fresh.mark.interrupted && isSameWork() ? old : fresh.mark);
  }
  return { marks, ran };
}
