import { existsSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../course/user-error.ts";
import { idKey, nameKey } from "../class/roster.ts";
import { columnOf, parseNumber, readTable } from "../class/table.ts";
import { sumPoints } from "../report.ts";
import { type Cohort, idOf, type Notice, type Row, type StageMark } from "./cohort.ts";

export const overridesFile = "overrides.csv";
export const overridesHeader = ["student", "stage", "points", "comment"];

/** One line of the grader's own file. An empty stage means the total. */
export interface Override {
  student: string;
  stage: string;
  points?: number;
  comment: string;
  /** The file and the line. */
  place: string;
}

export function readOverrides(folder: string): Override[] {
  const file = join(folder, overridesFile);
  if (!existsSync(file)) return [];
  const { header, rows } = readTable(file, overridesHeader, overridesHeader.length);
  return rows.map(({ cells, line }) => {
    const [student = "", stage = "", text = "", comment = ""] = overridesHeader.map((name) =>
      cells[columnOf(header, name)]?.trim(),
    );
    const place = `${file}, line ${line}`;
    const points = parseNumber(text);
    if (text && points === undefined) {
      throw new UserError(`${place}: "${text}" is no number of points. Write one such as 7.5.`);
    }
    return { student, stage: /^total$/i.test(stage) ? "" : stage, points, comment, place };
  });
}

type Marked = Pick<Row & StageMark, "points" | "earned" | "comment">;

function undo<Mark extends Marked>(mark: Mark): Mark {
  return { ...mark, points: mark.earned ?? mark.points, earned: undefined, comment: undefined };
}

/** The marks as the tests gave them. */
export function withoutOverrides(cohort: Cohort): Cohort {
  const handIns = cohort.handIns.map((row) => ({ ...undo(row), stages: row.stages.map(undo) }));
  return { ...cohort, handIns };
}

function apply(mark: Marked, { points, comment, place }: Override, maxPoints: number): void {
  if (comment) mark.comment = [mark.comment, comment].filter(Boolean).join("\n");
  if (points === undefined) return;
  if (points > maxPoints) {
    throw new UserError(
      `${place}: ${points} is more than the ${maxPoints} points to be had there.`,
    );
  }
  if (mark.earned !== undefined && mark.points !== points) {
    throw new UserError(`${place} sets points that an earlier line set too. Keep one of them.`);
  }
  mark.earned ??= mark.points;
  mark.points = points;
}

function rowsNamed(rows: Row[], student: string): Row[] {
  const byId = rows.filter((row) => idKey(idOf(row)) === idKey(student));
  return byId.length > 0 ? byId : rows.filter(({ name }) => nameKey(name) === nameKey(student));
}

export function applyOverrides(earned: Cohort, overrides: Override[]): Cohort {
  const cohort = withoutOverrides(earned);
  const notices: Notice[] = [];
  // Stages first, since a total that is set replaces their sum.
  for (const override of overrides.toSorted((a, b) => Number(!a.stage) - Number(!b.stage))) {
    const { student, stage, place } = override;
    const [row, namesake] = rowsNamed(cohort.handIns, student);
    const at = cohort.stages.findIndex(
      ({ id, number }) => id === stage || number === Number(stage),
    );
    const unused = (why: string): number =>
      notices.push({ about: place, text: `Not used: ${why}` });
    if (!row) unused(`nobody here has the id or name "${student}".`);
    else if (namesake) unused(`several people are named "${student}". Write the id.`);
    else if (!stage) apply(row, override, cohort.maxPoints);
    else if (at < 0) unused(`no stage "${stage}" was graded.`);
    else {
      apply(row.stages[at] as StageMark, override, cohort.stages[at]?.maxPoints ?? 0);
      row.points = sumPoints(row.stages.map(({ points }) => points));
    }
  }
  return { ...cohort, notices: [...(cohort.notices ?? []), ...notices] };
}
