// From an edit to its verdict: in the page and in `watch`, against a re-run of `vitest watch`.
import { setTimeout as sleep } from "node:timers/promises";
import { openSite, type OpenSite } from "../scripts/drive/open-site.ts";
import { setCode } from "../scripts/drive/workbench.ts";
import { type Started, startNode, startWorkshop } from "../scripts/drive/workshop.ts";
import { listCases } from "../src/check/cases.ts";
import { selectStages } from "../src/cli/options.ts";
import type { Stage } from "../src/course/course.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { median, type Row, type Section, speedRow, timed, type Trial } from "./measure.ts";
import { editAndRun, openLoop } from "./page-loop.ts";
import { vitest } from "./processes.ts";
import { course, editStage, newWorkspace } from "./workspaces.ts";

/** From a verdict to the next edit. */
const pauseMs = 1000;
/** Vitest prepares nothing in a pause, so it needs only time to finish printing. */
const vitestPauseMs = 200;

/** Short times vary more, so they get more edits. A slow machine makes fewer, to finish in time. */
function editsFor(rounds: number, rerunMs: number): number {
  return Math.max(1, Math.min(3 * rounds, Math.floor((2000 * rounds) / rerunMs)));
}

/** The times of edits at one pace. The first must come straight after a verdict. */
async function series(rounds: number, pause: number, trial: Trial): Promise<number[]> {
  const times: number[] = [];
  while (times.length < rounds) times.push(await sleep(pause).then(trial));
  return times;
}

/** Saves an edit, and waits for the watcher to say that the stage passes. */
function saving(workspace: string, stage: Stage, { printed }: Started, verdict: RegExp): Trial {
  return () =>
    timed(async () => {
      editStage(workspace, stage);
      const line = await printed(verdict);
      if (/failed|error/.test(line)) throw new Error(`${stage.id}: ${line}`);
    });
}

/** `vitest watch`, past its first run. It uses no processor time between re-runs. */
async function startVitestWatch(stage: Stage): Promise<Disposable & { rerun: Trial }> {
  const cwd = newWorkspace();
  const env = { ...process.env, NO_COLOR: "1" };
  const started = startNode([vitest, "watch", stage.testFile], { cwd, env });
  await started.printed(/Waiting for file changes/);
  const rerun = saving(cwd, stage, started, /^\s*Tests\s+\d/);
  return { rerun, [Symbol.dispose]: () => started.child.kill() };
}

async function timeWatch(rounds: number, stage: Stage, pauses: number[]): Promise<number[]> {
  const workspace = newWorkspace();
  const started = startWorkshop(["watch", workspace, "--stage", stage.id]);
  await started.printed(/^types \d/);
  const trial = saving(workspace, stage, started, /^verdict /);
  await trial();
  const times: number[] = [];
  for (const pause of pauses) times.push(median(await series(rounds, pause, trial)));
  started.child.kill();
  return times;
}

/** The first of the stage's wrong solutions that differs in the file which the page opens. */
function wrongCode(stage: Stage): string {
  const [path = ""] = stage.files;
  const versions = listCases(packageRoot, course, stage, "wrong").map(({ files }) => files[path]);
  return versions.find((code) => code !== course.solutions[path]) ?? course.starters[path]!;
}

async function timePage(
  site: OpenSite,
  rounds: number,
  stage: Stage,
  pauses: number[],
): Promise<{ verdicts: number[]; firstResult: number }> {
  await using profile = await site.newProfile();
  const page = await profile.newPage();
  await openLoop(page, stage);
  const trial = (passes: boolean) => async (): Promise<number> => {
    const { passed, verdictMs, firstResultMs } = await editAndRun(page);
    if (passed !== passes) throw new Error(`${stage.id} did not end as it should in the page.`);
    return passes ? verdictMs : firstResultMs;
  };
  const verdicts: number[] = [];
  for (const pause of pauses) verdicts.push(median(await series(rounds, pause, trial(true))));
  await setCode(page, wrongCode(stage));
  await trial(false)();
  return { verdicts, firstResult: median(await series(rounds, pauseMs, trial(false))) };
}

export const edit: Section = async function* ({ rounds: usual, stage: chosen }) {
  await using site = await openSite();
  for (const stage of selectStages(course, chosen)) {
    // The first three stages load no Mastra.
    const isLight = stage.number <= 3;
    const pauses = isLight ? [pauseMs] : [pauseMs, 0];

    // The baseline is timed before, between and after our two sides, in case the machine's speed drifts.
    using vitestWatch = await startVitestWatch(stage);
    const before = await series(1, vitestPauseMs, vitestWatch.rerun);
    const rounds = editsFor(usual, median(before));
    const timeBaseline = (): Promise<number[]> =>
      series(Math.ceil(rounds / 2), vitestPauseMs, vitestWatch.rerun);
    const { verdicts, firstResult } = await timePage(site, rounds, stage, pauses);
    const between = await timeBaseline();
    const inWatch = await timeWatch(rounds, stage, pauses);
    const baseline = median([...before, ...between, ...(await timeBaseline())]);

    const rows = (where: string, times: number[], targets: number[]): Row[] =>
      times.map((ms, index) => {
        const pace = pauses[index] ? "edits 1 s apart" : "no pause";
        return speedRow(`${stage.id}, ${where}, ${pace}`, [ms, baseline], targets[index]);
      });
    yield* rows("page", verdicts, isLight ? [15] : [3, 2]);
    yield speedRow(`${stage.id}, page, the failing test`, [firstResult, baseline], 10);
    yield* rows("`watch`", inWatch, isLight ? [5] : [3, 2]);
  }
};
