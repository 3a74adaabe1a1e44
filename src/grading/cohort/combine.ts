import { certify } from "../certified.ts";
import { byName } from "../class/order.ts";
import { readStudents, type Student } from "../class/roster.ts";
import { sumPoints } from "../report.ts";
import { blankMark, type Cohort, idOf, type Row, type StageMark } from "./cohort.ts";
import { rowFinder } from "./same-class.ts";

/** A file name that is valid on every system, and differs from all others in any case. */
function feedbackName({ id, name }: Row, taken: Set<string>): string {
  const label = id && id !== name ? `${name} (${id})` : name;
  const safe = label
    .replace(/[<>:"/\\|?*\p{C}]/gu, "_")
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$1_");
  const stem = Buffer.byteLength(safe) > 200 ? [...safe].slice(0, 50).join("") : safe;
  let file = `${stem}.txt`;
  for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
  taken.add(file.toLowerCase());
  return file;
}

/** A row keeps its file from run to run, as a person may have edited it. */
function nameFeedback(rows: Row[], before: Row[]): Row[] {
  const key = (row: Row): string => `${idOf(row)}\n${row.name}`;
  const kept = new Map(before.map((row) => [key(row), row.feedback]));
  const taken = new Set(before.map(({ feedback }) => feedback.toLowerCase()));
  return rows.map((row) => ({ ...row, feedback: kept.get(key(row)) ?? feedbackName(row, taken) }));
}

function absentRow({ id, name }: Student): Row {
  const nothing = { codeHash: "", points: 0, certificateEligible: false, stages: [], feedback: "" };
  return { ...nothing, id, name, absent: true, refusal: "Nothing was handed in." };
}

function isLate(row: Row, student: Student | undefined, due?: string): boolean | undefined {
  const at = row.attempt?.at ?? student?.submittedAt;
  return at && due ? at > due : (student?.late ?? row.late);
}

/** Gives each hand-in the roster's name, and a row to everyone on it who has none. */
function joinRoster(rows: Row[], { roster, shard, due }: Cohort): Row[] {
  const students = new Map(readStudents(roster).map((student) => [student.id, student]));
  const joined = rows.map((row): Row => {
    const student = row.unmatched ? undefined : students.get(idOf(row));
    const unmatched = (roster && !student) || undefined;
    return { ...row, name: student?.name ?? row.name, unmatched, late: isLate(row, student, due) };
  });
  for (const row of joined) if (!row.unmatched) students.delete(idOf(row));
  // One shard cannot tell who is missing from the others.
  return shard ? joined : [...joined, ...Array.from(students.values(), absentRow)];
}

function withEveryStage(row: Row, { stages, parts }: Cohort): Row {
  const lacking = row.absent
    ? { untouched: true }
    : row.refusal
      ? { error: row.refusal.slice(0, 300) }
      : { interrupted: true, error: "The hand-in was not there when that stage was graded." };
  const marks = stages.map(
    ({ id }): StageMark => row.stages.find((mark) => mark.id === id) ?? blankMark(id, lacking),
  );
  return {
    ...row,
    stages: marks,
    points: sumPoints(marks.map(({ points }) => points)),
    ...(parts && certify(parts, marks)),
  };
}

/** A run's rows, with those of the earlier results that it did not grade again. */
export function combine(run: Cohort, before?: Cohort): Cohort {
  const earlier = before?.handIns ?? [];
  const renewed = rowFinder(run.handIns);
  const rows = [...run.handIns, ...earlier.filter((row) => !renewed(row))];
  const stages = [
    ...new Map([...(before?.stages ?? []), ...run.stages].map((s) => [s.id, s])).values(),
  ].sort((a, b) => a.number - b.number);
  const cohort = { ...run, stages, maxPoints: sumPoints(stages.map((s) => s.maxPoints)) };
  const handIns = joinRoster(
    rows.filter(({ absent }) => !absent),
    cohort,
  ).map((row) => withEveryStage(row, cohort));
  return { ...cohort, handIns: nameFeedback(handIns.sort(byName), earlier) };
}
