// A made-up class of 200 for the tiny course, as each platform's download and export would hold it.
import { stringify } from "csv-stringify/sync";
import { carelessAdd, ownAdd, ownGreet, ownWork, tarOf, within, zipOf } from "./hand-ins.ts";
import { tinyCourse } from "./tiny-course.ts";

type Contents = Record<string, string | Uint8Array>;

interface Habit {
  /** What was uploaded, in order. Absent for someone who sent nothing. */
  files?: Contents;
  points: number;
  /** What "Need a look" says. Absent if it must say nothing. */
  note?: RegExp;
  /** Sends the careless work first, and this after the deadline. */
  late?: boolean;
}

const careless = { ...ownWork, "src/add.ts": carelessAdd };
const starter = tinyCourse.starters;
const work = zipOf(ownWork);

const habits: Habit[] = [
  { files: { "work.zip": work }, points: 30 },
  { files: { "my-work-1.zip": zipOf(within("My work/", careless)) }, points: 26.67 },
  { files: { "add.ts": ownAdd, "greet-1.ts": ownGreet }, points: 30 },
  { files: { "src.zip": zipOf({ "add.ts": ownAdd, "greet.ts": ownGreet }) }, points: 30 },
  { files: { "outer.zip": zipOf({ "inner.zip": work }) }, points: 30 },
  { files: { "work.tar.gz": await tarOf(within("./work/", ownWork)) }, points: 30 },
  { files: { "work.zip": work, "screenshots.zip": zipOf({ "a.png": "\x89PNG" }) }, points: 30 },
  { files: { "work.zip": zipOf({ ...starter, ...within("mine/", ownWork) }) }, points: 30 },
  { files: { "work.zip": work, "work (1).zip": zipOf(starter) }, points: 30 },
  {
    files: { "work.zip": zipOf(careless), "work (1).zip": work },
    points: 30,
    note: /Two copies of the work differ. work \(1\).zip\/src\/add.ts was used/,
  },
  {
    files: { "work.zip": zipOf({ ...ownWork, "src/mastra.db": new Uint8Array(60 * 2 ** 20) }) },
    points: 30,
  },
  {
    files: { "add.ts": Buffer.from(`// José Müller\r\n${ownAdd}`, "latin1"), "greet.ts": ownGreet },
    points: 30,
  },
  { files: { "work.zip": work }, points: 30, late: true },
  { files: { "work.zip": zipOf(starter) }, points: 0, note: /still the starter/ },
  { files: { "add.ts": ownAdd }, points: 10, note: /greet.ts is missing/ },
  { files: { "work.zip": work.slice(0, 120) }, points: 0, note: /Not graded.*broken/ },
  { files: { "link.html": "<a>My work</a>" }, points: 0, note: /Not graded.*link.html/ },
  {
    files: { "work.zip": zipOf({ ...ownWork, "workshop.json": '{"course":{"id":"other"}}' }) },
    points: 0,
    note: /another course/,
  },
  { points: 0, note: /Nothing was handed in/ },
];

const firstNames = ["Anna", "José", "Di", "Zoë", "Sam", "Kim", "Al", "Wu", "Ola", "Ngozi"];
const lastNames = ["Bērziņa", "Müller", "Oh", "O'Neil", "van Dijk", "Roe", "李", "Poe-Lee", "Doe"];

/** Names repeat, so only an id tells two people apart. Logins end with other people's logins. */
export const students = Array.from({ length: 200 }, (_, index) => ({
  ...habits[index % habits.length],
  first: firstNames[index % firstNames.length],
  last: lastNames[index % lastNames.length],
  number: 1001 + index,
  login: (separator: string) => (index % 2 ? `a${separator}s${index - 1}` : `s${index}`),
}));

type Student = (typeof students)[number];

/** Hands work in, and is on no roster. */
const stranger = { ...students[0], number: 9999, login: () => "stranger" };
const senders = [...students, stranger].filter(({ files }) => files);

const fullName = ({ first, last }: Student) => `${first} ${last}`;
const download = (filesOf: (student: Student) => Contents): Contents =>
  Object.assign({}, ...senders.map(filesOf));

let upload = 5000;

export const forms = {
  Canvas: {
    files: download(({ first, last, number, late, files }) => {
      const name = `${last}${first}`.toLowerCase().replace(/\P{L}/gu, "");
      const start = `${name}_${late ? "LATE_" : ""}${number}_`;
      return Object.fromEntries(
        Object.entries(files).map(([file, content]) => [
          file === "link.html" ? start + file : `${start}${++upload}_${file}`,
          content,
        ]),
      );
    }),
    roster: stringify([
      [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Quiz (41)",
        "HW1 (42)",
        "Final Score",
      ],
      ["", "", "", "", "", "", "Manual Posting", ""],
      ["    Points Possible", "", "", "", "", "10.00", "60.00", "(read only)"],
      ...students.map((s) => [
        `${s.last}, ${s.first}`,
        s.number,
        `00${s.number}`,
        s.login("_"),
        "A",
        "7.00",
        "",
        "70",
      ]),
    ]),
    flags: ["--column", "hw1"],
    id: ({ number }: Student) => String(number),
    name: ({ first, last }: Student) => `${last}, ${first}`,
    idColumn: "ID",
    column: "HW1 (42)",
    maximum: 60,
  },
  Moodle: {
    files: download((student) => {
      const start = `${fullName(student)}_${student.number}_assignsubmission`;
      const end = student.number % 2 ? "_/" : "/";
      return {
        ...within(`${start}_file${end}`, student.files),
        [`${start}_onlinetext${end}onlinetext.html`]: "<p>Here it is</p>",
      };
    }),
    roster: stringify(
      [
        [
          "Identifier",
          "Full name",
          "Status",
          "Grade",
          "Maximum Grade",
          "Last modified (grade)",
          "Feedback comments",
        ],
        ...students.map((s) => [
          `Participant ${s.number}`,
          fullName(s),
          s.files ? `Submitted for grading${s.late ? " - 2 hours late" : ""}` : "No submission",
          ...["", "100.00", "-", ""],
        ]),
      ],
      { bom: true },
    ),
    flags: [],
    id: ({ number }: Student) => String(number),
    name: fullName,
    idColumn: "Identifier",
    column: "Grade",
    maximum: 100,
  },
  Blackboard: {
    files: download((student) => {
      const attempt = (day: number, files: Contents) => {
        const start = `HW_1_${student.login("_")}_attempt_2027-01-0${day}-21-00-00`;
        const receipt = `Name: ${fullName(student)} (${student.login("_")})\r\nAssignment: HW_1\r\n`;
        return { ...within(`${start}_`, files), [`${start}.txt`]: receipt };
      };
      return student.late
        ? { ...attempt(5, student.files), ...attempt(3, { "work.zip": zipOf(careless) }) }
        : attempt(3, student.files);
    }),
    roster: Buffer.from(
      `\ufeff${stringify(
        [
          [
            "Last Name",
            "First Name",
            "Username",
            "Total [Total Pts: up to 15 Score] |70",
            "HW_1 [Total Pts: 15 Score] |71",
          ],
          ...students.map((s) => [
            s.last,
            s.first,
            s.login("_"),
            "",
            s.files ? "Needs Grading" : "",
          ]),
        ],
        { delimiter: "\t", quoted: true },
      )}`,
      "utf16le",
    ),
    flags: ["--due", "2027-01-04"],
    id: ({ login }: Student) => login("_"),
    name: fullName,
    idColumn: "Username",
    column: "HW_1 [Total Pts: 15 Score] |71",
    maximum: 15,
  },
  "GitHub Classroom": {
    files: download(({ login, files }) =>
      within(`hw-1-submissions/hw-1-${login("-")}/`, { ...files, ".git/HEAD": "ref" }),
    ),
    roster: stringify(
      [
        [
          "github_username",
          "roster_identifier",
          "submission_timestamp",
          "points_awarded",
          "points_available",
        ],
        ...students.map((s) => [
          s.login("-"),
          fullName(s),
          s.files ? `2027-01-0${s.late ? 5 : 3} 21:00:00 UTC` : "",
          ...["", "0"],
        ]),
      ],
      { quoted: true },
    ),
    flags: ["--due", "2027-01-04 12:00"],
    id: ({ login }: Student) => login("-"),
    name: fullName,
    idColumn: "github_username",
    column: "points_awarded",
    maximum: 30,
  },
};
