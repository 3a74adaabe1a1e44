import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openDownload } from "../../../src/grading/class/download.ts";
import { chooseColumn, columnMaximum } from "../../../src/grading/class/gradebook-column.ts";
import { findMembers } from "../../../src/grading/class/members.ts";
import { readRoster, readStudents } from "../../../src/grading/class/roster.ts";
import { readWork } from "../../../src/grading/cohort/grade-member.ts";
import { ownWork, scratchFolders, within, zipOf } from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

const scratch = scratchFolders();
const rosterOf = (content) => readRoster(join(scratch({ "r.csv": content }), "r.csv"));

// Everyone here is made up.
const canvas = `Student,ID,Section,HW1 (42)
Points Possible,,,10.00
"Müller, Zoë",1001,A,
"Roe, Sam",1002,A,
`;

describe("a roster", () => {
  it.each([
    ["semicolons", canvas.replace(/,(?! )/g, ";")],
    ["tabs, as UTF-16", Buffer.from(`\ufeff${canvas.replace(/,(?! )/g, "\t")}`, "utf16le")],
    ["a byte order mark and CRLF", `\ufeff${canvas.replaceAll("\n", "\r\n")}`],
    ["Excel's encoding", Buffer.from(canvas, "latin1")],
    ["a title and empty rows", `Marks, spring\n\n${canvas.replaceAll("\n", "\n,,,\n")}`],
    ["a title that is a heading too", `Student\n${canvas}`],
    ["headings in another case", canvas.replace("Student,ID,Section", "STUDENT, id ,section")],
    ["empty columns", canvas.replaceAll("\n", ",,\n").replace(/^(?=.)/gm, ",")],
  ])("is the same with %s", (_name, content) => {
    expect(rosterOf(content)).toEqual(rosterOf(canvas));
    expect(readStudents(rosterOf(content))).toMatchObject([
      { id: "1001", name: "Müller, Zoë" },
      { id: "1002", name: "Roe, Sam" },
    ]);
  });

  it("has the same students with a footer, in any order of columns, and with ids as numbers", () => {
    const text = 'ID,Student,Section\n,Points Possible,\n"1,001",Ana,A\n1002.0,Ben,A\n,Total,2';
    expect(readStudents(rosterOf(text)).map(({ id }) => id)).toEqual(["1001", "1002"]);
  });

  it.each([
    ["a,b\n1,2", "no header row"],
    ["ID,Name\n", "lists no students"],
    ["ID,Name\n1,Ana\n01,Ben", "to both Ana and Ben"],
    ["Name\nAna\nAna", "Ana twice"],
    ["ID,Name\n1,Roe, Sam", "line 2 has more cells"],
    ['ID,Name\n1,"Ana\n2,Ben', "not be closed"],
  ])("is refused: %j", (content, message) => {
    expect(() => rosterOf(content)).toThrow(message);
  });
});

describe("the column for the marks", () => {
  const choose = (text, wishes = {}) =>
    chooseColumn({ roster: rosterOf(text), course: { title: "Course" }, ...wishes });

  it("is the only assignment's while that is empty, and otherwise a new one", () => {
    const marked = canvas.replace("1002,A,", "1002,A,7");
    expect(choose(canvas)).toBe("HW1 (42)");
    expect(choose(marked)).toBe("Course");
    expect(choose(marked, { earlier: "HW1 (42)" })).toBe("HW1 (42)");
    expect(choose(canvas.replace("(42)", "(42),HW2 (43)"))).toBe("Course");
    expect(() => choose(canvas, { named: "HW2" })).toThrow("one of: HW1 (42)");
  });

  it.each([
    ["12,50", 12.5],
    ["1,000.00", 1000],
    ["", undefined],
  ])("out of %s", (text, maximum) => {
    expect(columnMaximum(rosterOf(canvas.replace("10.00", `"${text}"`)), "HW1 (42)")).toBe(maximum);
  });
});

it("a column that is out of no number is refused", () => {
  const roster = rosterOf(canvas.replace("10.00", "(read only)"));
  expect(() => columnMaximum(roster, "HW1 (42)")).toThrow("no number of points");
});

describe("whose a hand-in is", () => {
  async function membersOf(files, roster) {
    const uploads = await openDownload(scratch(files), "out", tinyCourse);
    return (await findMembers(uploads, roster && readStudents(rosterOf(roster)))).members;
  }

  it.each([
    [
      "never guessed between namesakes",
      ["Sam Roe.zip", "ana_lee.zip", "2.zip"],
      'ID,Name\n1,Sam Roe\n2,Sam Roe\n3,"Lee, Ana"',
      ["3", "2", "? Sam Roe"],
    ],
    [
      "never guessed between two readings of a login",
      ["hw-ann-lee/a"],
      "identifier,github_username\nA,ann-lee\nB,lee",
      ["? hw-ann-lee"],
    ],
    [
      "by name where the list lacks Moodle's numbers",
      ["Di Oh_7_assignsubmission_file/a", "Al Poe_8_assignsubmission_file_a.zip"],
      "First name,Last name,ID number\nDi,Oh,8\nAl,Poe,7",
      ["7", "8"],
    ],
    [
      "not the participant who has a group's number",
      ["Team A_7_assignsubmission_file/a"],
      "Identifier,Full name,Group,Grade\nParticipant 7,Di Oh,Team A,",
      ["? 7 (unmatched)"],
    ],
    [
      "one person's, when a grader adds a repaired folder",
      ["roesam_1002_5002_work.rar", "1002/a"],
      canvas,
      ["1002"],
    ],
    [
      "the folder's, when names only look like Canvas's",
      ["ana_2027_1_work.zip", "ben_2027_1_work.zip"],
      undefined,
      ["ana_2027_1_work", "ben_2027_1_work"],
    ],
    [
      "Canvas's id, with no roster and with names hidden",
      ["anon_k3Xp9_1_a.ts", "LATE_anon_k3Xp9_2_b.ts", "de_la_cruzana_LATE_12_3_9_9_a.ts"],
      undefined,
      ["12", "k3Xp9"],
    ],
  ])("%s", async (_name, names, roster, ids) => {
    const members = await membersOf(Object.fromEntries(names.map((name) => [name, ""])), roster);
    const found = members.map(({ id, unmatched }) => (unmatched ? `? ${id}` : id));
    expect(found.sort()).toEqual(ids.sort());
  });

  it("an earlier attempt counts when the latest is the starter", async () => {
    const [member] = await membersOf({
      "HW1_jdoe_attempt_2027-01-03-21-00-00_work.zip": zipOf(ownWork),
      "HW1_jdoe_attempt_2027-01-04-21-00-00_work.zip": zipOf(tinyCourse.starters),
    });
    const { submission } = await readWork(member, tinyCourse);
    expect(member.id).toBe("jdoe");
    expect(submission).toMatchObject({
      files: ownWork,
      notes: [expect.stringContaining("earlier attempt")],
    });
  });

  it("one learner's zip is not taken for a class", async () => {
    for (const files of [ownWork, within("work/", { ...ownWork, "tests/a": "" })]) {
      const zip = join(scratch({ "a.zip": zipOf(files) }), "a.zip");
      await expect(openDownload(zip, "out", tinyCourse)).rejects.toThrow("one hand-in");
    }
  });
});
