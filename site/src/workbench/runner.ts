import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Files } from "../../../src/course/course.ts";
import { createJob, type StageJob } from "../../../src/harness/job.ts";
import type { StageReport } from "../../../src/harness/report.ts";
import { followImports } from "../../../src/harness/reachable.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { messageOf } from "../lib/words.ts";
import { learnerFilesOver } from "../saves/files.ts";
import { recordReport } from "../saves/progress.ts";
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

export interface Runner {
  /** The run so far, or else the last one. */
  report: ReadonlySignal<StageReport | undefined>;
  running: ReadonlySignal<boolean>;
  /** The learner asked for the latest run: it was not started by a pause in typing. */
  requested: ReadonlySignal<boolean>;
  /** The files that the report is about. */
  testedFiles: ReadonlySignal<Files | undefined>;
  run(): Promise<void>;
  stop(): void;
}

async function jobFor({ data, learnerFiles }: Bench): Promise<StageJob> {
  const { stage, given, tests, reference } = data;
  const files = learnerFiles.peek();
  const { incomplete } = followImports({ ...files, ...given, ...tests }, [stage.testFile]);
  if (!incomplete.some((path) => path in files)) {
    return createJob(data, stage, files, { reference });
  }
  // The learner imports something that this page has not loaded, and a grader would have.
  const course = await loadWholeCourse();
  return createJob(course, stage, learnerFilesOver(course.starters), { reference });
}

export function createRunner(bench: Bench): Runner {
  const report = signal<StageReport>();
  const running = signal(false);
  const requested = signal(false);
  const testedFiles = signal<Files>();
  let current: AbortController | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;

  function keepSpare(): void {
    // If the host cannot start, the run that needs it says why.
    jobFor(bench)
      .then((job) => currentHost().prepare(job, bench.data.solutions))
      .catch(() => undefined);
  }

  async function run(byRequest: boolean): Promise<void> {
    clearTimeout(pause);
    current?.abort();
    const controller = (current = new AbortController());
    const files = bench.learnerFiles.peek();
    if (bench.message.peek()?.failed) bench.message.value = undefined;
    requested.value = byRequest;
    running.value = true;
    let result: StageReport | undefined;
    let soFar: StageReport | undefined;
    const draw = (): void => void (soFar && current === controller && (report.value = soFar));
    // Drawing after every test would take time from the tests.
    const redraw = setInterval(draw, redrawMs);
    try {
      result = await currentHost().run(await jobFor(bench), {
        signal: controller.signal,
        onProgress(next) {
          const justListed = !soFar;
          soFar = next;
          if (justListed) draw();
        },
      });
    } catch (error) {
      bench.message.value = { text: messageOf(error), failed: true };
    }
    clearInterval(redraw);
    if (current !== controller) return;
    batch(() => {
      report.value = result;
      testedFiles.value = files;
      running.value = false;
    });
    if (result && !result.interrupted) {
      recordReport(result);
      dispatchEvent(new CustomEvent("workshop:report", { detail: result }));
    }
    keepSpare();
  }

  // Only typing starts a run: an import, a restored snapshot or another tab's edit does not.
  effect(() => {
    if (bench.edits.value === 0) return;
    if (!untracked(() => saves.get("setting", "run-on-pause"))) return;
    clearTimeout(pause);
    pause = setTimeout(() => run(false), typingPauseMs);
  });
  keepSpare();

  return {
    report,
    running,
    requested,
    testedFiles,
    run: () => run(true),
    stop: () => current?.abort(),
  };
}
