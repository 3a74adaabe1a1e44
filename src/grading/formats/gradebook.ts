import { columnMaximum } from "../class/gradebook-column.ts";
import { isPointsRow, readStudents, rosterPlatform } from "../class/roster.ts";
import { columnOf } from "../class/table.ts";
import { type Cohort, idOf, isPending, type Row } from "../cohort/cohort.ts";
import { roundPoints } from "../report.ts";
import { spreadsheet } from "./csv.ts";
import { markup } from "./markup.ts";

/** Whether a row has a mark to put in place of what the gradebook's cell holds. */
function replaces(row: Row, cell: string): boolean {
  if ([row, ...row.stages].some(({ earned }) => earned !== undefined)) return !isPending(row);
  // Canvas's "EX" excuses a student. Work that could not be read must not undo a mark given by hand.
  if (row.absent || isPending(row) || /^EX$/i.test(cell.trim())) return false;
  return !row.refusal || !/\d/.test(cell) || /[a-z]/i.test(cell);
}

/** The roster again, with the marks in one column, out of that column's own maximum. */
export function gradebookCsv({ roster = [], column = "", handIns, maxPoints }: Cohort): string {
  const table = roster.map((cells) => [...cells]);
  const [header = []] = table;
  if (!header.includes(column)) {
    for (const cells of table) {
      cells.push(cells === header ? column : isPointsRow(cells) ? String(maxPoints) : "");
    }
  }
  const platform = rosterPlatform(header);
  const at = header.indexOf(column);
  const commentAt = columnOf(header, "Feedback comments", "Feedback to Learner");
  const scale = (columnMaximum(roster, column) ?? maxPoints) / (maxPoints || 1);
  const rows = new Map(handIns.filter((row) => !row.unmatched).map((row) => [idOf(row), row]));

  for (const student of readStudents(roster)) {
    const row = rows.get(student.id);
    for (const cells of student.rows.map((index) => table[index] as string[])) {
      // A spreadsheet may have made 1001 into "1,001", which Canvas would read as someone else.
      if (platform === "Canvas" && student.ids.Canvas) cells[columnOf(header, "ID")] = student.id;
      if (row && replaces(row, cells[at] ?? ""))
        cells[at] = String(roundPoints(row.points * scale));
      // Both platforms show this column as HTML.
      if (row?.comment && cells[commentAt] === "") cells[commentAt] = markup`${row.comment}`.source;
    }
  }
  // Blackboard asks for quotes on every cell. Canvas may take a byte order mark for text.
  return spreadsheet(table, {
    ...(platform === "Blackboard" && { quoted: true, quoted_empty: true }),
    bom: platform !== "Canvas",
  });
}
