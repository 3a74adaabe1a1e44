import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { initWorkspace } from "../../src/workspace/init.ts";
import { installPackages, scriptArguments } from "../integration/support/workspace.ts";
import { workshop } from "../support/cli.ts";
import { contents } from "../support/folder-contents.ts";
import { scratchFolders } from "../support/hand-ins.ts";

const scratch = scratchFolders();
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

describe("what release 1.0.0 made", () => {
  const course = packageRoot;
  const loaded = loadCourse(course);
  const fixture = (name: string) =>
    fileURLToPath(new URL(`../fixtures/release-1.0.0/${name}`, import.meta.url));

  /** Stage 01 is the learner's own, 02 to 04 were caught up, and 05 is begun. A run is waiting. */
  function oldWorkspace() {
    const folder = scratch();
    run(folder, "tar", "-xzf", fixture("workspace.tar.gz"));
    return folder;
  }

  function ownFiles(files: Record<string, string>) {
    const isOwn = /^(\.env$|out\/|src\/(notes|tickets\/contracts|memes\/ask)\.ts)/;
    return Object.fromEntries(Object.entries(files).filter(([path]) => isOwn.test(path)));
  }

  function newWorkspace(stageNumber: number) {
    const folder = scratch();
    initWorkspace({ root: course, course: loaded }, folder, { stageNumber, git: false });
    return contents(folder);
  }

  it("a workspace becomes what init makes, around all that was the learner's", async () => {
    const cwd = oldWorkspace();
    const before = contents(cwd, []);
    const refs = run(cwd, "git", "show-ref");
    const { stdout, code } = await workshop(["update"], { cwd, course });
    expect([code, stdout]).toEqual([0, expect.stringContaining("npm install")]);

    expect(Object.keys(ownFiles(before)).length).toBe(8);
    expect(contents(cwd)).toEqual({ ...newWorkspace(5), ...ownFiles(before) });
    expect(existsSync(join(cwd, "src/stand-ins"))).toBe(false);
    expect(run(cwd, "git", "show-ref")).toBe(refs);

    // Whatever was there is either still there, or in the new save.
    const saved = contents(join(cwd, ".workshop/saved/2"));
    expect({ ...contents(cwd, []), ...saved }).toMatchObject(before);

    expect((await workshop(["update"], { cwd, course })).stdout).toContain("is up to date");
    expect(existsSync(join(cwd, ".workshop/saved/3"))).toBe(false);

    installPackages(cwd);
    const [approval] = globSync("out/tickets/*.approval.json", { cwd });
    const approved = run(cwd, process.execPath, ...scriptArguments("ticket:approve"), approval);
    expect(approved).toContain("Filed the update");
  });

  it("a changed Mastra instance is kept beside today's", async () => {
    const cwd = oldWorkspace();
    const index = "src/mastra/index.ts";
    appendFileSync(join(cwd, index), "// Mine\n");
    const mine = contents(cwd)[index];
    expect((await workshop(["update"], { cwd, course })).stdout).toContain(`${index}.mine`);
    expect(contents(cwd)).toMatchObject({
      [index]: newWorkspace(5)[index],
      [`${index}.mine`]: mine,
    });
  });

  it("a download does too, and its work still passes", async () => {
    const cwd = scratch(unzipSync(readFileSync(fixture("browser/first-stage-only.zip"))));
    const [file] = Object.keys(loaded.starters);
    const own = contents(cwd)[file];
    await workshop(["update", cwd], { course });
    expect(contents(cwd)).toEqual({ ...newWorkspace(1), [file]: own });
    const graded = run(cwd, process.execPath, "bin/workshop.js", "grade", "--stage", "1");
    expect(graded).toContain("1 of 1 stage complete");
  });

  it("an update that is killed while it saves, writes or removes is finished by the next", async () => {
    const cwd = oldWorkspace();
    const expected = { ...newWorkspace(5), ...ownFiles(contents(cwd)) };
    const killer = new URL("../support/kill-at-path.ts", import.meta.url);
    for (const path of ["package.json", "bin/workshop.js", `${basename(cwd)}/scripts/meme.ts`]) {
      const env = { NODE_OPTIONS: `--import=${killer}`, KILL_AT: path };
      expect((await workshop(["update"], { cwd, course, env })).stdout).toBe("");
    }
    await workshop(["update"], { cwd, course });
    expect(contents(cwd)).toEqual(expected);
  });

  it("other commands work on a workspace, and point to update", async () => {
    const { stdout, stderr } = await workshop(["hint", "--stage", "5", "--task", "1"], {
      cwd: oldWorkspace(),
      course,
    });
    expect(stdout).toContain("Hint 2 of 3");
    expect(stderr).toMatch(/An earlier release made this workspace.*\n.* update/);
  });
});
