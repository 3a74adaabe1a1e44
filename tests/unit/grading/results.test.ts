import { appendFileSync, cpSync, existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it, vi } from "vitest";
import { packageRoot } from "../../../src/course/package-root.ts";
import { concerns } from "../../../src/grading/cohort/concerns.ts";
import { gradeCohort } from "../../../src/grading/cohort/grade-cohort.ts";
import { mergeShards } from "../../../src/grading/cohort/merge.ts";
import { openResults, readResults } from "../../../src/grading/cohort/results.ts";
import { gradeReportSchema } from "../../../src/grading/report-schema.ts";
import { createNodeHost } from "../../../src/hosts/node/host.ts";
import {
  carelessAdd,
  ownGreet,
  ownWork,
  readText,
  scratchFolders,
  within,
  writeFiles,
} from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

/** Makes the rename after this many more fail, and all that follow it, as a kill would. */
const renames = vi.hoisted(() => ({ left: Infinity, once: false }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const isDead = () => renames.left < 0 && !renames.once;
  return {
    ...fs,
    renameSync(from, to) {
      if (!to.includes(".cache") && (renames.left-- === 0 || isDead())) {
        throw Object.assign(new Error("Stopped"), { syscall: "rename" });
      }
      fs.renameSync(from, to);
    },
    rmSync: (...args) => isDead() || fs.rmSync(...args),
  };
});

const scratch = scratchFolders();
const real = createNodeHost();
afterAll(real.dispose);

// These tests are about the folder, so each distinct job runs once, and always with one seed.
const known = new Map();
function run(job) {
  const key = JSON.stringify([job.stageId, job.learnerFiles]);
  if (!known.has(key)) known.set(key, real.run({ ...job, seed: 1 }));
  return known.get(key);
}
const hostWith = (run) => ({ ...real, run, runAll: (jobs) => Promise.all(jobs.map(run)) });

const [first, second] = tinyCourse.stages;
const careless = { ...ownWork, "src/add.ts": carelessAdd };
const [ana, ben] = [within("ana/", ownWork), within("ben/", careless)];

function folder(out = scratch()) {
  const ran = [];
  return {
    out,
    ran,
    grade(files, { change = (report) => report, ...options } = {}) {
      ran.length = 0;
      const host = hostWith(async (job) => (ran.push(job.stageId), change(await run(job))));
      const request = { path: scratch(files), out, stages: tinyCourse.stages, ...options };
      return gradeCohort(host, tinyCourse, request);
    },
    marks: () => Object.fromEntries(readResults(out).handIns.map((row) => [row.name, row.points])),
    notes: () => concerns(readResults(out)).map(({ about, text }) => `${about}: ${text}`),
    text: (path) => readText(out, path),
  };
}

async function graded(options) {
  const results = folder();
  await results.grade({ ...ana, ...ben }, options);
  return results;
}

const csv = (text) => join(scratch({ "roster.csv": text }), "roster.csv");

describe("the seed", () => {
  it("is picked for each folder, kept, and gives way to --seed", async () => {
    const [one, other] = [await graded(), await graded()];
    const { seed } = readResults(one.out);
    expect(seed).toBeGreaterThan(99_999);
    expect(readResults(other.out).seed).not.toBe(seed);
    rmSync(join(one.out, ".cache"), { recursive: true });
    expect((await one.grade(ana)).cohort.seed).toBe(seed);
    await expect(one.grade(ana, { seed: 7 })).rejects.toThrow("this run has --seed 7");
    expect((await one.grade({ ...ana, ...ben }, { seed: 7 })).cohort.seed).toBe(7);
    expect(readResults(join(one.out, "earlier/1")).seed).toBe(seed);
  });
});

describe("a later run", () => {
  it.each([
    [{ seed: 8 }, "with --seed 7"],
    [{ zeroReference: true }, "with no --zero-reference"],
    [{ isolate: true }, "with no --isolate"],
    [{ shard: { index: 1, count: 2 } }, "with no --shard"],
  ])("with %j is refused, unless it replaces the marks", async (options, message) => {
    const { grade, text } = await graded({ seed: 7 });
    const before = text("cohort.json");
    await expect(grade({ ...ana, ...ben }, options)).rejects.toThrow(message);
    expect(text("cohort.json")).toBe(before);
    expect((await grade({ ...ana, ...ben }, { ...options, replace: true })).cohort).toMatchObject(
      options,
    );
  });

  it("of another class is refused, unless it is vouched for", async () => {
    const { grade, marks } = await graded();
    await expect(grade(within("cy/", ownWork))).rejects.toThrow(/another class.*--add/);
    await grade(within("cy/", ownWork), { add: true });
    expect(marks()).toEqual({ ana: 30, ben: 26.67, cy: 30 });
  });

  it("takes late hand-ins by the roster that it remembers, and refuses another roster", async () => {
    const { grade, marks, text } = await graded({
      roster: csv("ID,Name\nana,Ana\nben,Ben\ncy,Cy"),
    });
    expect(text("gradebook.csv")).toContain("cy,Cy,\r\n");
    await grade(within("cy/", ownWork));
    expect(marks()).toEqual({ Ana: 30, Ben: 26.67, Cy: 30 });
    expect(text("gradebook.csv")).toContain("ben,Ben,26.67\r\ncy,Cy,30\r\n");
    const roster = csv("ID,Name\nana,Anatole\nben,Benazir");
    await expect(grade(ana, { roster, add: true })).rejects.toThrow("another roster");
  });

  it("runs only the stage whose inputs changed", async () => {
    const { grade, ran } = await graded();
    await grade({
      ...ana,
      ...ben,
      "ana/src/greet.ts": `${ownGreet}// New`,
      "ben/src/unused.ts": "",
    });
    expect(ran).toEqual([second.id]);
  });

  it("sees a change in a file that is imported by a computed name", async () => {
    const { grade, ran } = folder();
    const files = { ...ana, "ana/src/greet.ts": `${ownGreet}export const f = (n) => import(n);` };
    await grade({ ...files, "ana/src/more.ts": "// 1" });
    await grade({ ...files, "ana/src/more.ts": "// 2" });
    expect(ran).toEqual([second.id]);
  });

  it("of one stage keeps the others, and says which of them are out of date", async () => {
    const { grade, marks, notes, text } = await graded();
    await grade({ ...ana, ...ben, ...within("cy/", ownWork) }, { stages: [second] });
    expect([marks(), notes()]).toEqual([{ ana: 30, ben: 26.67, cy: 30 }, []]);
    expect(text("feedback/ben.txt")).toContain("throws on NaN only");
    await grade(within("ben/", ownWork), { stages: [second] });
    expect([marks().ben, notes()]).toEqual([
      26.67,
      [expect.stringMatching(/ben: 01-add.*changed/)],
    ]);
  });

  it("of an older download keeps the later attempt", async () => {
    const { grade, marks, notes } = folder();
    await grade({ "ana_1_20_add.ts": ownWork["src/add.ts"] }, { stages: [first] });
    await grade({ "ana_1_9_add.ts": carelessAdd }, { stages: [first] });
    expect([marks(), notes()]).toEqual([{ ana: 10 }, [expect.stringContaining("older attempt")]]);
  });

  it("that overlaps another does not undo it", async () => {
    const { grade, marks } = await graded();
    const runs = ["cy", "di"].map((name) => grade(within(`${name}/`, ownWork), { add: true }));
    const outcomes = (await Promise.allSettled(runs)).map(({ reason }) => reason?.message);
    expect(outcomes.sort()).toEqual([expect.stringContaining("Another run"), undefined]);
    expect(Object.keys(marks())).toHaveLength(3);
  });
});

describe("a report that is no verdict", () => {
  const roster = csv("ID,Name\nana,Ana");

  it("when interrupted, gives no mark, blames nobody, and is graded by the next run", async () => {
    const { grade, marks, notes, text } = folder();
    const stop = { status: "error", interrupted: true, error: { message: "Killed." } };
    await grade(ana, { roster, change: (report) => ({ ...report, ...stop }) });
    expect(notes()).toEqual([expect.stringContaining("not graded yet")]);
    expect(text("gradebook.csv")).toContain("ana,Ana,\r\n");
    expect(text("feedback/Ana (ana).txt")).toContain("no fault of the code");
    await grade(ana);
    expect([marks(), notes()]).toEqual([{ Ana: 30 }, []]);
    await grade(ana, { cache: false, change: (report) => ({ ...report, ...stop }) });
    expect(marks()).toEqual({ Ana: 30 });
  });

  it("when void, earns nothing and is flagged", async () => {
    const { grade, marks, notes } = folder();
    const { cohort } = await grade(ana, { change: (report) => ({ ...report, void: true }) });
    expect([marks(), notes()]).toEqual([{ ana: 0 }, [expect.stringContaining("tampered")]]);
    expect(cohort.handIns[0].certificateEligible).toBe(false);
  });
});

it("--isolate charges a mistake once", async () => {
  const { grade, marks, text } = folder();
  await grade({ ...ana, "ana/src/add.ts": "export const add = () => -1;" }, { isolate: true });
  expect(marks()).toEqual({ ana: 20 });
  expect(text("feedback/ana.txt")).toContain("on the reference's earlier files");
});

describe("what a person wrote", () => {
  it("in overrides.csv shows everywhere, survives every run, and can be taken back", async () => {
    const { out, grade, marks, notes, text } = await graded({
      roster: csv("ID,Name\nana,Ana\nben,Ben\ncy,Cy"),
    });
    const lines = "Student;Stage;Points;Comment\nBEN;1;8,5;Nearly <b>\ncy;;12;By email\nzed;;1;\n";
    writeFiles(out, { "overrides.csv": lines });
    await grade(ana);
    await grade({ ...ana, ...ben }, { stages: [second] });
    expect(marks()).toEqual({ Ana: 30, Ben: 28.5, Cy: 12 });
    expect(text("overrides.csv")).toBe(lines);
    expect(text("gradebook.csv")).toContain("ben,Ben,28.5\r\ncy,Cy,12\r\n");
    expect(text("feedback/Ben (ben).txt")).toContain("8.5 points, in place of 6.67. Nearly <b>");
    expect(text("report.html")).toContain("Nearly &#60;b&#62;");
    expect(notes()[0]).toMatch(/line 4: Not used.*"zed"/);

    rmSync(join(out, "overrides.csv"));
    await grade(ana);
    expect(marks()).toEqual({ Ana: 30, Ben: 26.67, Cy: 0 });
  });

  it.each([
    ["ana,1,ten,", 'line 2: "ten" is no number'],
    ["ana,1,11,", "more than the 10 points"],
    ["ana,1,7,5,Good", "more cells"],
    ["ana,1,7,\nana,01-add,8,", "line 3 sets points"],
  ])("in overrides.csv is refused when it is %j", async (line, message) => {
    const { out, grade, marks } = await graded();
    appendFileSync(join(out, "overrides.csv"), line);
    await expect(grade(ana)).rejects.toThrow(message);
    expect(marks().ana).toBe(30);
  });

  it("in a result is left alone, with the new result beside it", async () => {
    const { out, grade, notes, text } = await graded();
    const edits = {
      "grades.csv": "Mine",
      "feedback/ana.txt": "A",
      "feedback/ben.txt": "B",
      "feedback/x.pdf": "X",
    };
    writeFiles(out, edits);
    for (let again = 0; again < 2; again++) {
      await grade(within("ben/", ownWork));
      for (const [path, content] of Object.entries(edits)) expect(text(path)).toBe(content);
      expect(text("feedback/ben.new.txt")).toContain("30 of 30");
      expect(text("grades.new.csv")).toContain("ben,10,20,30");
      expect(notes()).toHaveLength(2);
    }
  });
});

describe("results are replaced as one", () => {
  const files = ["cohort.json", "grades.csv", "report.html", "feedback/ben.txt"];
  const ages = (out) =>
    files
      .filter((file) => existsSync(join(out, file)))
      .map((file) => (readText(out, file).includes("6.67") ? "old" : "new"));

  it.each([false, true])("whichever rename fails (and the run lives on: %s)", async (once) => {
    const start = await graded();
    for (let step = 0, stopped = true; stopped; step++) {
      const { out, grade } = folder();
      cpSync(start.out, out, { recursive: true });
      Object.assign(renames, { left: step, once });
      stopped = await grade(within("ben/", ownWork)).then(
        () => false,
        () => true,
      );
      renames.left = Infinity;
      expect(new Set(ages(out)).size).toBeLessThan(2);
      openResults(out);
      expect(ages(out)).toEqual(Array(4).fill(step === 0 || (once && step < 7) ? "old" : "new"));
    }
  });
});

describe("what release 1.0.0 wrote", () => {
  const samples = join(packageRoot, "tests/fixtures/release-1.0.0/cohort");
  function copyOf(name) {
    const out = scratch();
    cpSync(join(samples, name), out, { recursive: true });
    return out;
  }

  it("a report is still a report", () => {
    expect(gradeReportSchema.parse(JSON.parse(readText(samples, "report.json"))).points).toBe(
      26.67,
    );
  });

  it("a folder takes late hand-ins, with its seed, and keeps what it held", async () => {
    const { out, grade, marks, text } = folder(copyOf("whole"));
    const { cohort } = await grade({ ...ana, ...within("cy/", ownWork) }, { add: true });
    expect([cohort.seed, marks()]).toEqual([4821, { ana: 30, ben: 26.67, cy: 30 }]);
    expect(text("feedback/ben.txt")).toBe(readText(samples, "whole/feedback/ben.txt"));
    expect(text("earlier/1/grades.csv")).toBe(readText(samples, "whole/grades.csv"));
    expect(readdirSync(join(out, "feedback"))).toEqual(["ana.txt", "ben.txt", "cy.txt"]);
  });

  it("a file in it that was edited later is left alone", async () => {
    const { out, grade, text } = folder(copyOf("whole"));
    utimesSync(join(out, "cohort.json"), 1000, 1000);
    writeFiles(out, { "grades.csv": "Mine" });
    await grade(ana);
    expect([text("grades.csv"), text("grades.new.csv")]).toEqual([
      "Mine",
      expect.stringContaining("ben"),
    ]);
  });

  it("a folder takes one stage again, and a roster", async () => {
    const { grade, marks, text } = folder(copyOf("whole"));
    await grade({ ...ana, ...ben }, { stages: [second], roster: csv("ID,Name\n1,Ana\n2,Ben") });
    expect(marks()).toEqual({ Ana: 30, Ben: 26.67 });
    expect(text("feedback/Ben (2).txt")).toContain("throws on NaN only");
  });

  it("a folder's two rows for one Moodle student become one", async () => {
    const { out, grade, marks, text } = folder(copyOf("whole"));
    const [file, online] = ["file_", "onlinetext_"].map((kind) => `Ana_7_assignsubmission_${kind}`);
    const renamed = text("cohort.json")
      .replace('"ana"', `"${file}"`)
      .replace('"ben"', `"${online}"`);
    writeFiles(out, { "cohort.json": renamed });
    await grade({ ...within(`${file}/`, ownWork), [`${online}/onlinetext.html`]: "" });
    expect(marks()).toEqual({ Ana: 30 });
  });

  it("shards merge", async () => {
    const { out, marks, notes, text } = folder();
    await mergeShards([copyOf("shard-2"), copyOf("shard-1")], out, {});
    expect([marks(), notes()]).toEqual([{ ana: 30, ben: 26.67 }, []]);
    expect(text("feedback/ben.txt")).toBe(readText(samples, "shard-2/feedback/ben.txt"));
  });
});

it("shards agree on a seed, keep their overrides, and follow a late hand-in", async () => {
  const shards = [folder(), folder()];
  const { out, marks } = folder();
  async function gradeAndMerge(files) {
    for (const [at, { grade }] of shards.entries())
      await grade(files, { shard: { index: at + 1, count: 2 } });
    await mergeShards(
      shards.map((shard) => shard.out),
      out,
      {},
    );
  }
  writeFiles(shards[1].out, { "overrides.csv": "student,stage,points,comment\nben,,5," });
  await gradeAndMerge({ ...ana, ...ben });
  await gradeAndMerge({ ...within("al/", ownWork), ...ana, ...ben });
  expect(marks()).toEqual({ al: 30, ana: 30, ben: 5 });
});
