import { UserError } from "../../course/user-error.ts";
import { stemOf } from "../class/match.ts";
import { nameKey, readStudents } from "../class/roster.ts";
import { type Cohort, idOf, type Row } from "./cohort.ts";

type Someone = Pick<Row, "id" | "name" | "uploads">;
type Class = Pick<Cohort, "course" | "platform" | "assignment" | "roster">;

const namesOf = ({ uploads, name }: Someone): string[] =>
  (uploads ?? [name]).flatMap((upload) => [upload, stemOf(upload)]);

/** Finds a hand-in among another run's rows: by its id, or by its files if its id has changed. */
export function rowFinder(rows: Row[]): (someone: Someone) => Row | undefined {
  const byId = new Map(rows.map((row) => [idOf(row), row]));
  const present = rows.filter(({ absent }) => !absent);
  const byUpload = new Map(present.flatMap((row) => namesOf(row).map((name) => [name, row])));
  return (someone) => {
    const sameId = byId.get(idOf(someone));
    if (sameId && !sameId.absent) return sameId;
    return (
      namesOf(someone)
        .map((name) => byUpload.get(name))
        .find(Boolean) ?? sameId
    );
  };
}

function differenceOfClass(before: Class, now: Class): string | undefined {
  if (before.course.id !== now.course.id) return `another course, "${before.course.id}"`;
  if (before.platform && now.platform && before.platform !== now.platform) {
    return `a class on ${before.platform}`;
  }
  if (before.assignment && now.assignment && before.assignment !== now.assignment) {
    return `another assignment, "${before.assignment}"`;
  }
  if (!before.roster || !now.roster) return undefined;
  const [had, has] = [before.roster, now.roster].map((roster) =>
    readStudents(roster).map(({ id, name }) => `${id} ${nameKey(name)}`),
  ) as [string[], string[]];
  const shared = had.length + has.length - new Set([...had, ...has]).size;
  return shared * 2 > Math.min(had.length, has.length) ? undefined : "a class with another roster";
}

/** Refuses to put one class's marks among another's. */
export function checkSameClass(
  out: string,
  before: Cohort,
  now: Class & { handIns: Someone[] },
  { add }: { add?: boolean },
): void {
  const difference = differenceOfClass(before, now);
  if (difference)
    throw new UserError(`${out} holds the marks of ${difference}. Give --out another folder.`);

  const earlier = rowFinder(before.handIns);
  const found = new Set(now.handIns.map(earlier));
  const gone = before.handIns.filter((row) => !row.absent && !found.has(row));
  // A roster that is the earlier one, brought up to date, vouches for those who have joined.
  const enrolled = new Set(readStudents(before.roster && now.roster).map(({ id }) => id));
  const strangers = now.handIns.filter((row) => !earlier(row) && !enrolled.has(idOf(row)));
  if (add || !gone[0] || !strangers[0] || strangers.length * 2 < now.handIns.length) return;
  throw new UserError(
    `${out} seems to hold another class: it has ${gone[0].name}, but not ${strangers[0].name}. ` +
      "Give --out another folder. If these are late hand-ins of the same class, add --add.",
  );
}
