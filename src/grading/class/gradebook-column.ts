import { UserError } from "../../course/user-error.ts";
import { isPointsRow, readStudents, type Roster, rosterPlatform } from "./roster.ts";
import { columnOf, headingKey, parseNumber } from "./table.ts";

/** Canvas's "HW1 (4001)", and Blackboard's "HW1 [Total Pts: 100 Score] |4001". */
const assignmentHeading = /^(.+?)\s*(?:\(\d+\)|(?:\[[^[\]]*\])?\s*\|\d+)$/;

const titleOf = (heading: string): string => assignmentHeading.exec(heading)?.[1] ?? heading;

interface Wishes {
  roster?: Roster;
  course: { title: string };
  assignment?: string;
  /** From --column. */
  named?: string;
  /** The one that an earlier run filled. */
  earlier?: string;
}

/**
 * The heading of the column for the marks. Where it is not plain which that is, it is a new one,
 * so that another assignment's marks are never replaced.
 */
export function chooseColumn({
  roster,
  course,
  assignment,
  named,
  earlier,
}: Wishes): string | undefined {
  if (!roster && named) throw new UserError("--column names a column of the roster. Add --roster.");
  if (!roster) return undefined;
  const [header = []] = roster;
  const titled = (title = ""): string | undefined => {
    const [only, other] = header.filter((heading) =>
      [heading, titleOf(heading)].some((text) => text && headingKey(text) === headingKey(title)),
    );
    return other ? undefined : only;
  };
  const assignments = header.filter(
    (heading) => assignmentHeading.test(heading) && !/^(Weighted )?Total$/i.test(titleOf(heading)),
  );
  if (named) {
    const found = titled(named) ?? (named === earlier ? named : undefined);
    if (found) return found;
    const choices = (assignments.length > 0 ? assignments : header).join(", ");
    throw new UserError(
      `The roster has no one column "${named}". Give --column one of: ${choices}.`,
    );
  }
  const isEmpty = (heading: string): boolean =>
    readStudents(roster).every(({ rows: [row = 0] }) =>
      /^(|needs (grading|marking).*|EX)$/i.test(
        roster[row]?.[header.indexOf(heading)]?.trim() ?? "",
      ),
    );
  const own = rosterPlatform(header) === "Moodle" ? "Grade" : "points_awarded";
  const sole = assignments.length === 1 ? assignments.find(isEmpty) : undefined;
  return (
    titled(earlier) ??
    titled(own) ??
    titled(assignment) ??
    titled(course.title) ??
    sole ??
    course.title
  );
}

/** What the platform says that the column is out of, if anything. */
export function columnMaximum(roster: Roster, column: string): number | undefined {
  const [header = [], ...rows] = roster;
  const maximum = columnOf(header, "Maximum grade", "points_available");
  const stated =
    /\[[^[\]:]*:\D*([\d.,]+)[^[\]]*\]\s*\|\d+$/.exec(column)?.[1] ??
    rows.find(isPointsRow)?.[header.indexOf(column)] ??
    roster[readStudents(roster)[0]?.rows[0] ?? 0]?.[maximum];
  if (!stated?.trim()) return undefined;
  // Thousands are grouped in some languages.
  const points = parseNumber(stated.replace(/(?<=\d)[.,\s](?=\d{3}(\D|$))/g, ""));
  if (points !== undefined) return points || undefined;
  throw new UserError(
    `The roster says that "${column}" is out of "${stated}", which is no number of points. ` +
      "Correct that, or give --column another.",
  );
}
