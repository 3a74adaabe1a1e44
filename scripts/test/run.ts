import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { setUp } from "../../src/launcher/set-up.js";
import { packageRoot } from "../../src/course/package-root.ts";
import { provideForSteps } from "../browsers.ts";
import type { Job } from "./plan.ts";
import { steps } from "./steps.ts";

interface Result {
  step: string;
  passed: boolean;
  seconds: number;
}

const commandOf = ({ step, args }: Job): string[] => [...steps[step].command, ...args];

function printHeading({ step, args }: Job): void {
  const scope = steps[step].needs === "packages" ? [] : args;
  console.log(`\n── ${[step, ...scope].join(" ")} ──`);
}

async function timed(job: Job, run: (job: Job) => Promise<boolean>): Promise<Result> {
  const startedAt = performance.now();
  const passed = await run(job);
  return { step: job.step, passed, seconds: (performance.now() - startedAt) / 1000 };
}

/** Holds the output back until the end, so that it does not mix with another step's. */
function runBesideOthers(job: Job): Promise<boolean> {
  return new Promise((resolve) => {
    const options = { cwd: packageRoot, maxBuffer: Infinity };
    execFile(process.execPath, commandOf(job), options, (error, stdout, stderr) => {
      printHeading(job);
      process.stdout.write(stdout);
      process.stderr.write(stderr);
      resolve(!error);
    }).stdin?.end();
  });
}

async function runInSight(job: Job): Promise<boolean> {
  printHeading(job);
  const options = { cwd: packageRoot, stdio: "inherit" } as const;
  const [code] = await once(spawn(process.execPath, commandOf(job), options), "close");
  return code === 0;
}

/** Runs the jobs, each after the build that it needs, and says whether all passed. */
export async function runJobs(jobs: Job[]): Promise<boolean> {
  const installing = provideForSteps(jobs.map(({ step }) => step));
  const onSource = jobs.filter(({ step }) => steps[step].needs === "packages");
  const results = await pLimit(availableParallelism()).map(onSource, (job) =>
    timed(job, runBesideOthers),
  );
  // Hundreds of processes load Vitest, Playwright, TypeScript or Mastra from here on.
  process.env.NODE_COMPILE_CACHE = join(packageRoot, "dist", "compile-cache");
  const inTurn = pLimit(1);
  const started: Promise<Result>[] = [];
  for (const build of ["engine", "site"] as const) {
    const group = jobs.filter(({ step }) => steps[step].needs === build);
    if (group.length > 0) setUp(build);
    await installing;
    const beside = group.filter(({ step }) => steps[step].inBackground && group.length > 1);
    started.push(...beside.map((job) => inTurn(timed, job, runBesideOthers)));
    for (const job of group.filter((other) => !beside.includes(other))) {
      results.push(await timed(job, runInSight));
    }
  }
  results.push(...(await Promise.all(started)));

  console.log();
  for (const { step, passed, seconds } of results) {
    console.log(`${passed ? "✓" : "✗"} ${step.padEnd(12)} ${seconds.toFixed(0).padStart(4)} s`);
  }
  const failed = results.filter(({ passed }) => !passed).length;
  console.log(`steps: ${results.length - failed} passed, ${failed} failed`);
  return failed === 0;
}
