import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Host, StageReport, TestResult } from "#engine/judging";
import { trialOf } from "../judging/stage-trial.ts";
import type { Trial } from "../judging/trial.ts";
import { messageOf } from "../lib/words.ts";
import { type CodeStamp, isCurrent } from "../saves/code-stamp.ts";
import { editedFiles } from "../saves/files.ts";
import { recordReport } from "../saves/progress.ts";
import { notePass } from "../saves/safekeeping.ts";
import { saves } from "../saves/store.ts";
import type { Bench } from "./bench.ts";
import { currentHost } from "./host.ts";

declare global {
  interface WindowEventMap {
    /** Sent for every run that reaches a verdict on the learner's code. */
    "workshop:report": CustomEvent<StageReport>;
  }
}

const typingPauseMs = 800;
const redrawMs = 150;

/** A run that says nothing about the code. */
export interface NoVerdict {
  /** By the learner. */
  stopped: boolean;
  reason?: string;
  output?: string;
}

export interface Runner {
  /** The run so far, or else the last one if it reached a verdict. */
  report: ReadonlySignal<StageReport | undefined>;
  /** During a run, a provisional result of the test that the learner is mending. */
  early: ReadonlySignal<TestResult | undefined>;
  noVerdict: ReadonlySignal<NoVerdict | undefined>;
  running: ReadonlySignal<boolean>;
  /** The learner asked for the latest run: it was not started by a pause in typing. */
  requested: ReadonlySignal<boolean>;
  /** The learner has typed in a file that the report is about. */
  outdated: ReadonlySignal<boolean>;
  run(): Promise<void>;
  stop(): void;
}

/** Which tests a runner runs, where, and what becomes of a verdict. */
export interface Judging {
  trialFor(bench: Bench): Promise<Trial>;
  currentHost(): Pick<Host, "prepare" | "run">;
  onVerdict?(report: StageReport, code: CodeStamp): void;
}

const trialFor = ({ data }: Bench): Promise<Trial> => trialOf(data, data.stage, editedFiles());

export const stageJudging: Judging = {
  trialFor,
  currentHost,
  onVerdict(result, code) {
    recordReport(result, code);
    if (result.status === "passed" && !result.reference) notePass();
    dispatchEvent(new CustomEvent("workshop:report", { detail: result }));
  },
};

/** Calls back when a stamped file changes other than by typing here: a reset, an Undo, another tab. */
function onReplaced(bench: Bench, code: ReadonlySignal<CodeStamp>, react: () => void): void {
  let seen = { edits: 0, files: editedFiles() };
  effect(() => {
    const before = seen;
    seen = { edits: bench.edits.value, files: editedFiles() };
    if (seen.edits !== before.edits) return;
    const paths = Object.keys(code.peek());
    if (paths.some((path) => seen.files[path] !== before.files[path])) untracked(react);
  });
}

export function createRunner(bench: Bench, { trialFor, currentHost, onVerdict }: Judging): Runner {
  const report = signal<StageReport>();
  const early = signal<TestResult>();
  const noVerdict = signal<NoVerdict>();
  const { running } = bench;
  const requested = signal(false);
  /** What the latest run is about. */
  const code = signal<CodeStamp>({});
  let current: AbortController | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function keepSpare(): void {
    // If the host cannot start, the run that needs it says why.
    trialFor(bench)
      .then(({ job }) => currentHost().prepare(job, bench.data.solutions))
      .catch(() => undefined);
  }

  function settle(verdict?: StageReport, lack?: NoVerdict): void {
    const wasRunning = running.peek();
    current = undefined;
    batch(() => {
      report.value = verdict;
      early.value = undefined;
      noVerdict.value = lack;
      running.value = false;
    });
    if (wasRunning) keepSpare();
  }

  async function judge(controller: AbortController): Promise<StageReport | undefined> {
    const trial = await trialFor(bench);
    if (current !== controller) return undefined;
    code.value = trial.code;
    let soFar: StageReport | undefined;
    const draw = (): void => void (soFar && current === controller && (report.value = soFar));
    // Drawing after every test would take time from the tests.
    const redraw = setInterval(draw, redrawMs);
    try {
      return await currentHost().run(trial.job, {
        signal: controller.signal,
        onProgress(next) {
          const isFirstNews = !soFar && !report.peek();
          soFar = next;
          if (isFirstNews) draw();
        },
        onEarlyResult: (test) => void (current === controller && (early.value = test)),
      });
    } finally {
      clearInterval(redraw);
    }
  }

  async function run(byRequest: boolean): Promise<void> {
    clearTimeout(pause);
    current?.abort();
    const controller = (current = new AbortController());
    if (bench.message.peek()?.failed) bench.message.value = undefined;
    batch(() => {
      requested.value = byRequest;
      early.value = noVerdict.value = undefined;
      running.value = true;
    });
    let reason: string | undefined;
    const result = await judge(controller).catch((error) => void (reason = messageOf(error)));
    if (current !== controller) return;
    if (!result || result.interrupted) {
      const stopped = controller.signal.aborted;
      reason ??= result?.error?.message;
      return settle(undefined, { stopped, reason, output: result?.output });
    }
    settle(result);
    onVerdict?.(result, code.peek());
  }

  // A failure stays in view while the learner mends it. Over other code, it would only mislead.
  onReplaced(bench, code, () => {
    clearTimeout(pause);
    current?.abort();
    settle();
  });

  // Only typing starts a run: an import, a restored backup or another tab's edit does not.
  effect(() => {
    if (bench.edits.value === 0) return;
    if (!untracked(() => saves.get("setting", "run-on-pause"))) return;
    clearTimeout(pause);
    pause = setTimeout(() => run(false), typingPauseMs);
  });
  keepSpare();

  return {
    report,
    early,
    noVerdict,
    running,
    requested,
    outdated: computed(() => !isCurrent(code.value)),
    run: () => run(true),
    stop: () => current?.abort(),
  };
}
