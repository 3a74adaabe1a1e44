import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { packageRoot } from "../../src/course/package-root.ts";
import { projectFiles } from "../../src/workspace/project.ts";
import { withoutVitest } from "../support/environment.ts";
import { contents as contentsOf } from "../support/folder-contents.ts";

const scratch = mkdtempSync(join(tmpdir(), "workshop release "));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const cache = join(scratch, "cache");
const env = {
  ...withoutVitest,
  npm_config_update_notifier: "false",
  XDG_CACHE_HOME: cache,
  // Most of what an install loads is loaded once.
  NODE_COMPILE_CACHE: undefined,
};
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

function tarball() {
  const [{ filename }] = JSON.parse(
    shell(`npm pack --json --pack-destination "${scratch}"`, packageRoot),
  );
  return join(scratch, filename);
}

/** A repository of the files as they are now, so that uncommitted work is tested too. */
function gitUrl() {
  const repository = join(scratch, "repository");
  const listed = shell("git ls-files -z --cached --others --exclude-standard", packageRoot);
  for (const path of listed
    .split("\0")
    .filter((path) => path && existsSync(join(packageRoot, path)))) {
    cpSync(join(packageRoot, path), join(repository, path));
  }
  // This clone's own build has filled these caches from nothing, which takes minutes.
  for (const path of ["dist/compressed", "dist/slides", "dist/types"]) {
    // Browser tests build meanwhile, and their drafts may vanish during the copy.
    const filter = (source) => !/[\\/]work-[^\\/]+$|\.(br|gz)\.[^\\/]+$/.test(source);
    cpSync(join(packageRoot, path), join(repository, path), { recursive: true, filter });
  }
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [
    ["init"],
    // npm clones it three times, and most of it is compressed already.
    ["config", "core.compression", "0"],
    ["config", "pack.window", "0"],
    ["add", "--force", "."],
    [...identity, "commit", "--no-gpg-sign", "-m", "Test"],
  ]) {
    execFileSync("git", args, { cwd: repository, stdio: "pipe" });
  }
  return `git+${pathToFileURL(repository)}`;
}

describe.each([tarball, gitUrl].map((source) => [source.name, source]))(
  "installed from its %s",
  (name, source) => {
    const folder = join(scratch, name);
    const installed = join(folder, "node_modules", "typed-agents-workshop");
    const npx = (args) =>
      spawnSync(`npx --no -- workshop ${args}`, {
        cwd: folder,
        env,
        shell: true,
        encoding: "utf8",
      });
    const contents = () =>
      readdirSync(installed, { recursive: true }).map((path) => [
        path,
        statSync(join(installed, path)).mtimeMs,
      ]);
    let atFirst;

    beforeAll(() => {
      mkdirSync(folder);
      writeFileSync(join(folder, "package.json"), "{}");
      shell(`npm install --no-audit --no-fund "${source()}"`, folder);
      atFirst = contents();
    }, 1_200_000);

    it("brings neither Astro nor Slidev", () => {
      const packages = readdirSync(join(folder, "node_modules"));
      expect(packages).toContain("typed-agents-workshop");
      expect(packages.filter((name) => /astro|slidev/.test(name))).toEqual([]);
      expect(npx("build")).toMatchObject({
        status: 2,
        stderr: expect.stringContaining("needs a clone"),
      });
    });

    it("makes a workspace, and grades it", () => {
      expect(npx("init work --stage 5").status).toBe(0);
      const { status, stdout } = npx("grade work --stage 1,4,5 --json");
      expect(JSON.parse(stdout).stages.map((stage) => stage.status)).toEqual([
        "passed",
        "passed",
        "failed",
      ]);
      expect(status).toBe(1);
      expect(readdirSync(join(cache, "typed-agents-workshop", "images"))).toContainEqual(
        expect.stringMatching(/^full-.*\.blob$/),
      );
    });

    it("starts a project of one's own, with every file", () => {
      expect(npx("new my-agent").status).toBe(0);
      const written = contentsOf(join(folder, "my-agent"));
      expect(Object.keys(written).sort()).toEqual(Object.keys(projectFiles()).sort());
    });

    it("reports type errors with no install in the workspace", () => {
      expect(npx("init typed --solution").status).toBe(0);
      const mistake = '\nexport const count: number = z.string().parse("");\n';
      writeFileSync(join(folder, "typed/src/tickets/plan.ts"), mistake, { flag: "a" });
      const { stdout } = npx("grade typed --stage 2 --types");
      expect(stdout).toContain("Type 'string' is not assignable to type 'number'");
      expect(stdout).not.toContain("Cannot find");
    });

    it("serves the built site", async () => {
      // The program that npx would start, since a signal to npx does not reach it on every system.
      const server = spawn(
        process.execPath,
        [join(installed, "bin/workshop.js"), "serve", "--port", "0"],
        { cwd: folder, env },
      );
      onTestFinished(() => void server.kill());
      const [address] = /http:\S+/.exec(String(await once(server.stdout, "data")));
      for (const path of [
        "stages/01-contracts/",
        "slides/opening/",
        "instructors/",
        "notices.txt",
      ]) {
        expect((await fetch(address + path)).status, path).toBe(200);
      }
    });

    it("has written nothing into the package", () => {
      expect(contents()).toEqual(atFirst);
    });
  },
);
