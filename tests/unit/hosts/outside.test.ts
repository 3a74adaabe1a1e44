import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { jobWith, right, withHost } from "./run.ts";

/** The sandboxes that a process has started, and that are still there. */
function sandboxesOf(parent = undefined) {
  return execFileSync("ps", ["-eo", "pid=,ppid=,stat=,args="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, ppid, state, ...args]) => {
      const wanted = parent === undefined || Number(ppid) === parent;
      return wanted && !state?.startsWith("Z") && args.includes("--permission");
    })
    .map(([pid]) => Number(pid));
}

/** Runs right code, and signals its sandbox as the tests begin, in the first `times` attempts. */
function runDisturbed(disturb, times) {
  const tests = `import { it } from "vitest"; import "../../src/add.ts";
    it("takes a moment", () => new Promise((resolve) => setTimeout(resolve, 1000)));`;
  const onProgress = ({ passed }) => {
    if (passed === 0 && times-- > 0) sandboxesOf(process.pid).forEach(disturb);
  };
  const job = jobWith(right, { tests, loopLimitSeconds: 1, waitLimitSeconds: 2 });
  return withHost((host) => host.run(job, { onProgress }));
}

describe("a run that is disturbed from outside", () => {
  const kill = (pid) => process.kill(pid, "SIGKILL");

  it("is repeated when its sandbox is killed", async () => {
    expect(await runDisturbed(kill, 1)).toMatchObject({ status: "passed" });
  });

  it("is no verdict when that keeps happening", async () => {
    const report = await runDisturbed(kill, Infinity);
    expect(report).toMatchObject({ interrupted: true, cause: "killed" });
    expect(report.tests[0].status).toBe("not-run");
  });

  it("passes after a pause that is longer than every limit", async () => {
    const pause = (pid) => {
      process.kill(pid, "SIGSTOP");
      setTimeout(() => process.kill(pid, "SIGCONT"), 3000);
    };
    expect(await runDisturbed(pause, 1)).toMatchObject({ status: "passed" });
  });
});

it("leaves no sandbox running when the grader is killed during a loop", async () => {
  const script = `import { jobWith, withHost } from ${JSON.stringify(import.meta.resolve("./run.ts"))};
    const job = jobWith("export function add() { for (;;); }", { loopLimitSeconds: 600 });
    await withHost((host) => host.run(job, { onProgress: () => console.log("looping") }));`;
  const grader = spawn(process.execPath, ["--input-type=module", "--eval", script]);
  await once(grader.stdout, "data");
  const [sandbox] = sandboxesOf(grader.pid);
  expect(sandbox).toBeDefined();
  grader.kill("SIGKILL");
  await expect.poll(sandboxesOf, { timeout: 30_000 }).not.toContain(sandbox);
});
