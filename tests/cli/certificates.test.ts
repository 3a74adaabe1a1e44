import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { readResults } from "../../src/grading/cohort/results.ts";
import { workshop } from "../support/cli.ts";
import { carelessAdd, ownWork, readText, scratchFolders, within } from "../support/hand-ins.ts";
import { editedCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const firstPartOnly = { "src/add.ts": ownWork["src/add.ts"] };

/** The tiny course, whose second stage is a part that a later release added. */
const grownCourse = () =>
  editedCourse({
    "course.json": (text) => {
      const manifest = JSON.parse(text);
      const [first] = manifest.parts;
      manifest.parts.push({ ...first, id: "more", addedLater: true, stages: [first.stages.pop()] });
      return JSON.stringify(manifest);
    },
  });

it("work from before a part was added earns the others, by a command that checks out", async () => {
  const place = { cwd: scratch(firstPartOnly), course: grownCourse() };
  const { stdout } = await workshop(["grade", "--certificate", "c.html", "--name", "A"], place);
  expect(stdout).toMatch(/02 .*not started[^]*earn a certificate: basics\n/);
  const certificate = readText(place.cwd, "c.html");
  expect(certificate).toContain("of part 1 of");

  const flags = /HAND-IN (.*?)</.exec(certificate)[1].split(" ");
  const checked = await workshop(["grade", ...flags, "--json"], place);
  const { certificateEligible, codeHash } = JSON.parse(checked.stdout);
  expect([checked.code, certificateEligible]).toEqual([0, true]);
  expect(certificate).toContain(codeHash);
});

it("a cohort is certified by the part, and a part that is not started needs no look", async () => {
  const cwd = scratch({
    ...within("in/all/", ownWork),
    ...within("in/early/", firstPartOnly),
    ...within("in/none/", { "src/add.ts": carelessAdd }),
  });
  const place = { cwd, course: grownCourse() };
  const rows = async (out, ...flags) => {
    await workshop(["cohort", "in", "--out", out, ...flags], place);
    const { handIns } = readResults(join(cwd, out));
    return handIns.map((row) => [row.certificateEligible, ...row.certifiedParts]);
  };
  expect(await rows("whole")).toEqual([[true, "basics", "more"], [false, "basics"], [false]]);
  expect(readText(cwd, "whole/grades.csv")).toMatch(/^early,10,0,10,30,no,,,.*,basics\r$/m);
  expect(readText(cwd, "whole/feedback/early.txt")).toContain("not started");
  expect(await rows("old", "--stage", "1")).toEqual([[true, "basics"], [true, "basics"], [false]]);
});

it("a certificate of 1.0.0 can be checked after its workspace is updated", async () => {
  const fixture = (name) => readFileSync(join(packageRoot, "tests/fixtures/release-1.0.0", name));
  const place = { cwd: scratch(unzipSync(fixture("browser/hand-in.zip"))), course: packageRoot };
  await workshop(["update"], place);
  const { stdout } = await workshop(["grade", "--stage", "1", "--json"], place);
  const { codeHash, firstReleaseHash = codeHash } = JSON.parse(stdout);
  expect(String(fixture("browser/certificate.html"))).toContain(`<code>${firstReleaseHash}<`);
});
