import { type Course, type Files, pickFiles, type Stage } from "#engine/course";
import type { StageReport } from "#engine/judging";
import { check } from "../judging/check.ts";
import { createTrial } from "../judging/trial.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { nameStages } from "../lib/words.ts";
import { type CodeStamp, isCurrent } from "../saves/code-stamp.ts";
import { editedFiles } from "../saves/files.ts";
import type { Progress } from "../saves/format.ts";
import { isPassing, recordReport } from "../saves/progress.ts";
import { filesChange, replace } from "./actions.ts";
import type { Bench } from "./bench.ts";

interface Pass {
  report: StageReport;
  code: CodeStamp;
}

/** The part's earlier stages that are not known to pass with the code that they have now. */
export function stagesBehind({ data }: Bench): Stage[] {
  return data.earlier.filter(({ id }) => !isPassing(id));
}

/**
 * Tests the learner's own code for a stage. Right code can fail through an earlier stage's fault,
 * so it is tried over the solutions that are about to go in, and then as it stands.
 */
async function findPass(
  course: Course,
  stage: Stage,
  edited: Files,
  incoming: Files,
): Promise<Pass | undefined> {
  if (!stage.files.some((path) => path in edited)) return undefined;
  const versions =
    Object.keys(incoming).length > 0 ? [{ ...edited, ...incoming }, edited] : [edited];
  for (const files of versions) {
    const trial = createTrial(course, stage, files);
    const report = await check(trial);
    if (report.status === "passed") return { report, code: trial.code };
  }
  return undefined;
}

function summarise(replaced: Stage[], kept: Stage[]): string {
  const sentences = [
    replaced.length > 0 && `You now have the course's code for ${nameStages(replaced)}.`,
    kept.length > 0 && `Your code for ${nameStages(kept)} passes, so it stays.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Puts in the course's code for each earlier stage that fails. Code that passes is never replaced. */
export async function catchUp(bench: Bench): Promise<void> {
  const stages = stagesBehind(bench);
  if (stages.length === 0 || bench.message.peek()?.pending) return;
  bench.message.value = { text: `Checking your code for ${nameStages(stages)}…`, pending: true };
  const course = await loadWholeCourse();
  const edited = editedFiles();
  const incoming: Files = {};
  const progress: Record<string, Progress> = {};
  const passes: Pass[] = [];
  for (const stage of stages) {
    const pass = await findPass(course, stage, edited, incoming);
    if (pass) {
      passes.push(pass);
      continue;
    }
    Object.assign(incoming, pickFiles(course.solutions, stage.files));
    const { code } = createTrial(course, stage, { ...edited, ...incoming });
    progress[stage.id] = { state: "reference", at: Date.now(), code };
  }
  if (!stages.every((stage) => isCurrent(createTrial(course, stage, edited).code))) {
    throw new Error("Your code changed while it was being checked, so nothing was replaced.");
  }

  const replaced = stages.filter(({ id }) => id in progress);
  const kept = stages.filter(({ id }) => !(id in progress));
  replace(bench, `Before catching up on ${nameStages(replaced)}`, summarise(replaced, kept), {
    files: filesChange(bench, Object.keys(incoming), incoming),
    progress,
  });
  for (const { report, code } of passes) recordReport(report, code);
}
