import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { linkWorkspace } from "../../src/workspace/course-link.ts";
import { projectFiles } from "../../src/workspace/project.ts";
import { installPackages } from "../integration/support/workspace.ts";
import { workshop } from "../support/cli.ts";
import { withoutVitest } from "../support/environment.ts";
import { contents } from "../support/folder-contents.ts";
import { readText, scratchFolders } from "../support/hand-ins.ts";

const scratch = scratchFolders();
const shell = (command: string, cwd: string, env = {}) =>
  spawnSync(command, { cwd, env: { ...withoutVitest, ...env }, shell: true, encoding: "utf8" });

it("is a small project, with a lockfile and nothing of the course", () => {
  const { "package-lock.json": lockfile, ...files } = projectFiles();
  const sources = Object.keys(files).filter((path) => path.endsWith(".ts"));
  expect(sources.length).toBeLessThanOrEqual(15);
  expect(JSON.stringify(files)).not.toMatch(/workshop|stage|lesson/i);
  expect(files[".gitignore"].split("\n")).toContain(".env");
  const { dependencies } = JSON.parse(files["package.json"]);
  expect(JSON.parse(lockfile).packages[""].dependencies).toEqual(dependencies);
});

it("writes a project whose tests and types pass, in a folder with spaces and accents", async () => {
  const parent = scratch();
  const { code, stdout } = await workshop(["new", "Zoë's café/my agent"], { cwd: parent });
  expect(code).toBe(0);
  const folder = join(parent, "Zoë's café", "my agent");
  for (const [path, text] of Object.entries(projectFiles())) {
    expect(readText(folder, path)).toBe(text);
  }

  installPackages(folder);
  const goThere = /cd .*/.exec(stdout)[0];
  // A real model in the settings must not reach the tests.
  const tested = shell(`${goThere} && npm test && npm run typecheck`, parent, { MODEL: "no/such" });
  expect(tested.stdout).toMatch(/Tests +\d+ passed/);
  expect(tested.status, tested.stdout).toBe(0);
});

it.each(["mine", "mine/notes.txt", "", "."])("refuses %j, and changes nothing", async (name) => {
  const cwd = scratch({ "mine/notes.txt": "Keep me" });
  const { code, stderr } = await workshop(["new", name], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("is not an empty folder")]);
  expect(contents(cwd)).toEqual({ "mine/notes.txt": "Keep me" });
});

it("can be run from inside a workspace", () => {
  const workspace = scratch(loadCourse(packageRoot).given);
  linkWorkspace(workspace, packageRoot);
  const folder = scratch();
  expect(shell(`node bin/workshop.js new "${folder}"`, workspace).status).toBe(0);
  expect(Object.keys(contents(folder)).sort()).toEqual(Object.keys(projectFiles()).sort());
});
