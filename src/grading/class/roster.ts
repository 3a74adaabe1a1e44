import { UserError } from "../../course/user-error.ts";
import type { Platform } from "./platforms.ts";
import { columnOf, headingKey, readTable } from "./table.ts";

/** A gradebook or a class list, as it was exported: its header, then its rows. */
export type Roster = string[][];

export interface Student {
  id: string;
  name: string;
  /** Its rows in the roster. */
  rows: number[];
  /** The id that each platform puts in a hand-in's name. */
  ids: Partial<Record<Platform, string>>;
  /** Every id, login and address by which a folder may be named. */
  aliases: string[];
  group?: string;
  late?: boolean;
  submittedAt?: string;
}

const logins = ["Username", "SIS Login ID", "Login", "Login ID", "github_username"];
const numbers = ["ID", "Student ID", "ID number", "Student number", "SIS User ID", "User ID"];
const others = ["Identifier", "roster_identifier", "Email address", "Email"];
const idHeadings = [...numbers, ...logins, ...others];
const nameHeadings = ["Full name", "Student", "Student name", "Name"];

const footer = /^((grand )?total|sum|average|mean|median):?$/i;

/** The platforms' importers look for these exactly. */
const spellings = [
  ...["Student", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account", "Section"],
  ...["Identifier", "Grade", "Last modified (grade)", "Feedback comments", "Username"],
];

/** Whose export a header is, if anyone's. */
export function rosterPlatform(header: string[]): Platform | undefined {
  const has = (...names: string[]): boolean => columnOf(header, ...names) >= 0;
  if (has("github_username")) return "GitHub Classroom";
  if (has("Identifier") && has("Grade")) return "Moodle";
  if (has("ID") && has("Student", "LastName") && has("Section")) return "Canvas";
  return has("Username") && has("Last Name") && !has("ID number") ? "Blackboard" : undefined;
}

/** An id as a spreadsheet leaves it: in any case, and a number in any of its formats. */
export function idKey(id: string): string {
  return id
    .trim()
    .normalize()
    .toLowerCase()
    .replace(/^\d{1,3}([.,\s]\d{3})+$/, (grouped) => grouped.replace(/\D/g, ""))
    .replace(/^0*(\d+)([.,]0+)?$/, "$1");
}

/** A name in any order and case: "Doe, Jane" is "jane_doe". */
export function nameKey(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.sort().join(" ") ?? name;
}

/** Canvas puts rows about the assignments above the students. */
export function isPointsRow(cells: string[]): boolean {
  return cells.some((cell) => headingKey(cell) === "pointspossible");
}

function toStudent(header: string[], cells: string[], row: number): Student | undefined {
  const cell = (...names: string[]): string =>
    names.map((name) => cells[columnOf(header, name)]?.trim()).find(Boolean) ?? "";
  const platform = rosterPlatform(header);
  const participant = /^\D*(\d+)$/.exec(cell("Identifier"))?.[1];
  const ids: Student["ids"] = {
    Canvas: platform === "Canvas" ? idKey(cell("ID")) : cell("ID"),
    Moodle: platform === "Moodle" || /^participant/i.test(cell("Identifier")) ? participant : "",
    Blackboard: cell("Username"),
    "GitHub Classroom": cell("github_username"),
  };
  const parts = [cell("First name"), cell("Last name", "Surname")].filter(Boolean).join(" ");
  const name = cell(...nameHeadings) || parts || cell("roster_identifier", "Identifier");
  const id = (platform && ids[platform]) || ids.Moodle || cell(...idHeadings) || name;
  if (!/[\p{L}\p{N}]/u.test(id) || footer.test(id) || isPointsRow(cells)) return undefined;
  const status = platform === "Moodle" ? cell("Status") : "";
  return {
    id: id.normalize(),
    name: (name || id).normalize(),
    rows: [row],
    ids,
    aliases: [id, ...idHeadings.map((heading) => cell(heading))].filter(Boolean),
    group: cell("Group") || undefined,
    late: /^submitted/i.test(status) ? /\blate\b/i.test(status) : undefined,
    submittedAt: /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/.exec(cell("submission_timestamp"))?.[0],
  };
}

/** Someone who is listed twice, as for two sections, is one student. */
export function readStudents([header = [], ...rows]: Roster = []): Student[] {
  const students = new Map<string, Student>();
  for (const [index, cells] of rows.entries()) {
    const student = toStudent(header, cells, index + 1);
    if (!student) continue;
    const first = students.get(idKey(student.id));
    if (first && nameKey(first.name) !== nameKey(student.name)) {
      throw new UserError(
        `The roster gives the id ${student.id} to both ${first.name} and ${student.name}. Correct one.`,
      );
    }
    if (first && student.id === student.name) {
      throw new UserError(`The roster has ${student.name} twice. Give each one an id.`);
    }
    if (first) first.rows.push(...student.rows);
    else students.set(idKey(student.id), student);
  }
  return [...students.values()];
}

export function readRoster(file: string): Roster {
  const usual = ["ID", "Identifier", "Username", "github_username", "Name"];
  const known = [...usual, ...idHeadings, ...nameHeadings, "Last name", "Surname"];
  const { header, rows } = readTable(file, known, 1);
  const filled = (at: number): boolean => rows.some(({ cells }) => cells[at]?.trim());
  const columns = [...header.keys()].filter((at) => header[at] || filled(at));
  const respell = ["Canvas", "Moodle", "Blackboard"].includes(rosterPlatform(header) ?? "");
  const spelt = header.map((name) => (respell && spellings[columnOf(spellings, name)]) || name);
  const roster = [spelt, ...rows.map(({ cells }) => cells)].map((cells) =>
    columns.map((at) => cells[at] ?? ""),
  );
  if (readStudents(roster).length === 0) throw new UserError(`${file} lists no students.`);
  return roster;
}
