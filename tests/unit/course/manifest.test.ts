import { describe, expect, it } from "vitest";
import { findStage, ownedFilesAt } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { editedCourse, tinyCourse } from "../../support/tiny-course.ts";

describe("the manifest", () => {
  it.each([
    ['"points": 20', '"points": "20"', "parts[0].stages[1].points"],
    ['"tagline": "Two stages.",', "", "tagline: Missing. Add it, as a string."],
    ['"hours": 1,', '"hours": 1, "hour": 1,', "Unknown field hour"],
    ['"formatVersion": 1', '"formatVersion": 2', "This release reads formatVersion 1"],
    ['["src/greet.ts"]', '["src/add.ts"]', "files[0]: 01-add already owns src/add.ts"],
    ['["src/greet.ts"]', '["../greet.ts"]', 'no ".."'],
    ['"02-greet"', '"01-add"', "Another stage is called 01-add"],
    ['["src/greet.ts"]', '["src/gone.ts"]', "starter/src/gone.ts is missing"],
    ['"id": "tiny",', '"id": "tiny"', "course.json is not valid JSON"],
  ])("explains %s changed to %s", (from, to, message) => {
    const root = editedCourse({ "course.json": (text) => text.replace(from, to) });
    expect(() => loadCourse(root)).toThrow(message);
  });

  it("reads files with a BOM and CRLF as it reads clean ones", () => {
    const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
    const root = editedCourse({ "course.json": windows, "solutions/src/add.ts": windows });
    expect(loadCourse(root)).toEqual(tinyCourse);
  });
});

describe("stages", () => {
  it("are found by number or by id", () => {
    for (const name of [2, "2", "02", "02-greet"]) {
      expect(findStage(tinyCourse, name).id).toBe("02-greet");
    }
    expect(() => findStage(tinyCourse, "3")).toThrow("Use a number from 1 to 2");
  });

  it("start with the reference before them and starters from them on", () => {
    expect(ownedFilesAt(tinyCourse, 2)).toEqual({
      "src/add.ts": tinyCourse.solutions["src/add.ts"],
      "src/greet.ts": tinyCourse.starters["src/greet.ts"],
    });
  });
});
