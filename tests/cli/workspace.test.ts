import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { workshop } from "../support/cli.ts";
import { carelessAdd, ownWork, readText, scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { editedCourse, tinyCourse } from "../support/tiny-course.ts";

const scratch = scratchFolders();
const { starters, solutions } = tinyCourse;
const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" }).trim();

describe("init and checkpoints", () => {
  it("starts at a stage, in a clean repository, with no git identity", async () => {
    const folder = join(scratch(), "my wörk");
    const env = { GIT_CONFIG_GLOBAL: join(folder, "none"), GIT_CONFIG_NOSYSTEM: "1" };
    expect((await workshop(["init", folder, "--stage", "2"], { env })).code).toBe(0);
    expect(readText(folder, "src/add.ts")).toBe(solutions["src/add.ts"]);
    expect(readText(folder, "src/greet.ts")).toBe(starters["src/greet.ts"]);
    expect(readText(folder, "lessons/02-greet.md")).toContain("Task 1: Greet");
    expect(git(folder, "show", "checkpoint/01-add:lessons/01-add.md")).toContain("Task 1: Add");
    expect(git(folder, "status", "--short", "--branch")).toBe("## main");
    expect(git(folder, "rev-parse", "main")).toBe(git(folder, "rev-parse", "checkpoint/02-greet"));
  });

  it("never overwrites", async () => {
    const folder = scratch({ "notes.txt": "mine" });
    expect((await workshop(["init", folder])).code).toBe(2);
    expect(readdirSync(folder)).toEqual(["notes.txt"]);
  });

  it("works without git, and says so", async () => {
    const folder = scratch();
    const { code, stdout } = await workshop(["init", folder, "--solution"], { env: { PATH: "" } });
    expect([code, stdout]).toEqual([0, expect.stringContaining("git is not installed")]);
    expect(readText(folder, "src/greet.ts")).toBe(solutions["src/greet.ts"]);
  });

  it("makes the same line of commits whoever runs it, even inside a git hook", async () => {
    const [first, second, other] = [scratch(), scratch(), scratch()];
    await workshop(["checkpoints", first]);
    await workshop(["init", second], {
      env: { TZ: "Asia/Tokyo", GIT_AUTHOR_NAME: "A", GIT_DIR: other },
    });
    expect(git(second, "show-ref")).toBe(git(first, "show-ref"));
    expect(git(first, "rev-list", "checkpoint/complete")).toBe(
      git(first, "rev-parse", "checkpoint/complete", "checkpoint/02-greet", "checkpoint/01-add"),
    );
    expect(readdirSync(other)).toEqual([]);
  });
});

describe("catch-up", () => {
  it("saves first, and its advice brings back the exact bytes", async () => {
    const unfinished = "\ufeff// half done\r\n";
    const cwd = scratch({ ...ownWork, "src/add.ts": unfinished });
    const { stdout } = await workshop(["catch-up", "2"], { cwd });
    expect(readText(cwd, "src/add.ts")).toBe(solutions["src/add.ts"]);
    expect(readText(cwd, "src/greet.ts")).toBe(ownWork["src/greet.ts"]);

    writeFiles(cwd, { "src/add.ts": "// later" });
    await workshop(/catch-up --restore \d/.exec(stdout)[0].split(" "), { cwd });
    expect(readText(cwd, "src/add.ts")).toBe(unfinished);
    expect(readText(cwd, ".workshop/saved/2/src/add.ts")).toBe("// later");
  });

  it("keeps a stage that passes, and replaces one that does not", async () => {
    const [right, wrong] = [scratch(ownWork), scratch({ ...ownWork, "src/add.ts": carelessAdd })];
    expect((await workshop(["catch-up", "2"], { cwd: right })).stdout).toMatch(/stays, for:\s+01/);
    expect(readText(right, "src/add.ts")).toBe(ownWork["src/add.ts"]);
    await workshop(["catch-up", "2"], { cwd: wrong });
    expect(readText(wrong, "src/add.ts")).toBe(solutions["src/add.ts"]);
  });

  it("leaves other parts alone", async () => {
    const course = editedCourse({
      "course.json": (text) => {
        const manifest = JSON.parse(text);
        const [part] = manifest.parts;
        const parts = part.stages.map((stage, n) => ({
          ...part,
          id: `part-${n}`,
          stages: [stage],
        }));
        return JSON.stringify({ ...manifest, parts });
      },
    });
    const cwd = scratch(starters);
    expect((await workshop(["catch-up", "2"], { cwd, course })).code).toBe(0);
    expect(readText(cwd, "src/add.ts")).toBe(starters["src/add.ts"]);
  });

  it("changes nothing when it cannot save", async () => {
    const cwd = scratch({ ...starters, ".workshop": "a file in the way" });
    expect((await workshop(["catch-up", "2"], { cwd })).code).toBe(2);
    expect(readText(cwd, "src/add.ts")).toBe(starters["src/add.ts"]);
  });

  it("refuses a folder that is not a workspace", async () => {
    const cwd = scratch();
    expect((await workshop(["catch-up", "2"], { cwd })).stderr).toContain("is not a workspace");
    expect(existsSync(join(cwd, "src"))).toBe(false);
  });
});

describe("hint", () => {
  it("reveals one step at a time, for the first failing task", async () => {
    const cwd = join(scratch({ ...starters, "src/add.ts": carelessAdd }), "src");
    const hint = async () => (await workshop(["hint"], { cwd })).stdout;
    const first = await hint();
    expect(first).toMatch(/task 2: Refuse NaN[^]*not equal to itself/);
    expect(first).not.toContain("isNaN");
    expect(first).toContain("lessons/01-add.md");
    expect(await hint()).toContain("Hint 2 of 3");
    expect(await hint()).toContain("if (Number.isNaN(left + right))");
  });

  it("moves past the stages that pass", async () => {
    const cwd = scratch({ ...starters, "src/add.ts": ownWork["src/add.ts"] });
    expect((await workshop(["hint"], { cwd })).stdout).toContain("Count everyone");
  });
});
