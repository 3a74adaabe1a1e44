import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, it } from "vitest";
import { createBudget } from "../../src/grading/hand-in/entry.ts";
import { listZip } from "../../src/grading/hand-in/list-zip.ts";
import { workshop } from "../support/cli.ts";
import { readText, scratchFolders, zipOf } from "../support/hand-ins.ts";
import { forms, students } from "../support/made-up-class.ts";

const scratch = scratchFolders();

describe.each(Object.entries(forms))("a class of 200 from %s", (platform, form) => {
  const cwd = scratch({ "submissions.zip": zipOf(form.files), "export.csv": form.roster });
  const table = (file) => parse(readText(cwd, "marks", file), { bom: true, columns: true });
  let run;

  beforeAll(async () => {
    const args = ["submissions.zip", "--roster", "export.csv", "--out", "marks", ...form.flags];
    run = await workshop(["cohort", ...args], { cwd });
    expect(run.code, run.stderr).toBe(1);
  });

  it("has one row for each student, with the expected mark and note", () => {
    const rows = table("grades.csv");
    expect(rows).toHaveLength(201);
    expect(readdirSync(join(cwd, "marks/feedback"))).toHaveLength(201);
    for (const student of students) {
      expect(rows.find(({ id }) => id === form.id(student))).toMatchObject({
        name: form.name(student),
        points: String(student.points),
        note: expect.stringMatching(student.note ?? /^$/),
        late: student.files ? (student.late ? "yes" : "no") : "",
      });
    }
    const unmatched = rows.filter(({ note }) => note.includes("no one person"));
    expect(unmatched).toEqual([expect.objectContaining({ points: "30" })]);
  });

  it("fills one column of the gradebook, out of its own maximum, and keeps the others", () => {
    const exported = parse(form.roster, {
      bom: true,
      columns: true,
      delimiter: [platform === "Blackboard" ? "\t" : ","],
    });
    const expected = exported.map((row) => {
      const student = students.find(
        (s) => form.id(s) === row[form.idColumn].replace("Participant ", ""),
      );
      const mark = student?.files && Math.round((student.points * form.maximum) / 0.3) / 100;
      const cells = { ...row, ...(student?.files && { [form.column]: String(mark) }) };
      return row.Student?.includes("Points Possible")
        ? { ...cells, Student: "Points Possible" }
        : cells;
    });
    expect(table("gradebook.csv")).toEqual(expected);
    expect(run.stdout).toContain(`out of ${form.maximum}, in "${form.column}"`);
  });

  if (platform === "Blackboard") {
    it("says which attempt counted", () => {
      const row = table("grades.csv").find(({ late }) => late === "yes");
      expect(row.attempt).toBe("attempt 2 of 2, 2027-01-05 21:00:00");
    });
  }

  if (platform === "Moodle") {
    it("zips the feedback of everyone on the roster who handed in, under Moodle's names", async () => {
      const zip = new Blob([readFileSync(join(cwd, "marks/moodle-feedback.zip"))]);
      const entries = await listZip(zip, createBudget());
      expect(entries).toHaveLength(students.filter(({ files }) => files).length);
      const path = "José Müller_1002_assignsubmission_file_/feedback.txt";
      const bytes = await entries.find((entry) => entry.path === path).read();
      expect(Buffer.from(bytes).toString()).toBe(
        readText(cwd, "marks/feedback/José Müller (1002).txt"),
      );
    });
  }
});
