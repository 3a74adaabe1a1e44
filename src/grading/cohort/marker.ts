import { join } from "node:path";
import type { Course, Stage } from "../../course/course.ts";
import { fingerprint } from "../../harness/fingerprint.ts";
import type { StageReport } from "../../harness/report.ts";
import type { Host } from "../../hosts/host.ts";
import { sandboxFolder, versionOf } from "../../hosts/node/folders.ts";
import { stageText } from "../formats/text.ts";
import { createGrader, errorReport, stageReferences, type Submission } from "../grade.ts";
import { isSameCode } from "../hand-in/layout.ts";
import { isolateStage } from "../isolate.ts";
import { createGradeReport, type GradedStage } from "../report.ts";
import { createCollector } from "../similarity/collect.ts";
import { openCache } from "./cache.ts";
import { blankMark, type StageMark } from "./cohort.ts";
import type { Settings } from "./settings.ts";
import { quickHash, type StageInputs, stageInputs } from "./stage-inputs.ts";

export interface Marker {
  inputsOf(stage: Stage): StageInputs;
  /** `ran` is false when the cache had all that was needed. */
  mark(submission: Submission, stage: Stage): Promise<{ mark: StageMark; ran: boolean }>;
}

/** Keeps what the cohort's reports need, so that a thousand hand-ins fit in memory. */
function toMark(stage: GradedStage, untouched: boolean, { files }: Submission): StageMark {
  const { id, status, reference, fingerprint, passed, total, points, isolated } = stage;
  const error = stage.error?.message.slice(0, 300);
  if (stage.interrupted) return blankMark(id, { interrupted: true, error });
  const failed = untouched ? [] : stage.tests.filter((test) => test.status === "failed");
  return {
    ...{ id, status, reference, fingerprint, passed, total, points, isolated, untouched, error },
    void: stage.void,
    notStarted: stage.notStarted,
    failedTests: failed.map(({ name }) => name),
    details:
      status === "passed" ? undefined : stageText(stage, { files, everyFailure: !untouched }),
  };
}

/** Marks one stage of one hand-in at a time, and runs it only if its inputs are new. */
export function createMarker(
  host: Host,
  course: Course,
  { seed, zeroReference, isolate }: Settings,
  options: { out: string; cache: boolean },
): Marker {
  const grader = createGrader(host, course, seed);
  const cached = openCache(join(options.out, ".cache"), { read: options.cache });
  const engine = versionOf(sandboxFolder);
  // A kept report holds its advice.
  const traps = quickHash(course.traps ?? null);
  const referenceOf = stageReferences(course);
  const collect = createCollector(course, options.out);
  const starters = new Map<Stage, string>();
  const inputs = new Map<Stage, StageInputs>();

  function inputsOf(stage: Stage): StageInputs {
    if (!inputs.has(stage)) inputs.set(stage, stageInputs(course, stage));
    return inputs.get(stage) as StageInputs;
  }

  async function starterOf(stage: Stage): Promise<string> {
    const hash = starters.get(stage) ?? fingerprint(course.starters, await referenceOf(stage));
    starters.set(stage, hash);
    return hash;
  }

  async function runTests(work: Submission, stage: Stage): Promise<StageReport> {
    try {
      return (await grader.grade(work, [stage]))[0] as StageReport;
    } catch (error) {
      return { ...errorReport(stage, (error as Error).message), interrupted: true };
    }
  }

  return {
    inputsOf,
    async mark(submission, stage) {
      const { testsHash, narrow } = inputsOf(stage);
      let ran = false;
      async function verdictOn({
        work,
        workHash,
      }: ReturnType<typeof narrow>): Promise<StageReport> {
        const key = quickHash([engine, traps, seed, testsHash, workHash]);
        const { report, reused } = await cached(key, () => runTests(work, stage));
        ran ||= !reused;
        return report;
      }

      const narrowed = narrow(submission);
      const own = await verdictOn(narrowed);
      // A fingerprint leaves out work that nothing calls yet, so the text decides.
      const runsAsStarter = own.fingerprint === (await starterOf(stage));
      const untouched =
        own.notStarted ??
        (runsAsStarter &&
          stage.files.every((path) =>
            isSameCode(submission.files[path] ?? "", course.starters[path]),
          ));
      const report =
        isolate && !untouched
          ? await isolateStage(course, submission, own, (other) => verdictOn(narrow(other)))
          : own;
      const verdicts = { stages: [report], codeHash: "", seed, zeroReference };
      const graded = createGradeReport(course, verdicts).stages[0] as GradedStage;
      const { workHash } = narrowed;
      const mark = { ...toMark(graded, untouched, submission), testsHash, workHash };
      // Learners who have no more than that in common are not identical.
      if (runsAsStarter && !untouched) mark.fingerprint = undefined;
      collect(mark, narrowed.work.files, await referenceOf(stage));
      return { mark, ran };
    },
  };
}
