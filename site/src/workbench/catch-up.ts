import type { Stage } from "#engine/course";
import { planCatchUp } from "#engine/catch-up";
import { check } from "../judging/check.ts";
import { trialOf } from "../judging/stage-trial.ts";
import { nameStages } from "../lib/words.ts";
import { isCurrent } from "../saves/code-stamp.ts";
import { editedFiles } from "../saves/files.ts";
import type { Progress } from "../saves/format.ts";
import { isPassing, recordReport } from "../saves/progress.ts";
import { filesChange, replace } from "./actions.ts";
import type { Bench } from "./bench.ts";

/** The part's earlier stages that are not known to pass with the code that they have now. */
export function stagesBehind({ data }: Bench): Stage[] {
  return data.earlier.filter(({ id }) => !isPassing(id));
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
  const { data } = bench;
  const edited = editedFiles();
  const plan = await planCatchUp(data, stages, edited, async (stage, files) => {
    const trial = await trialOf(data, stage, files);
    const report = await check(trial);
    return report.status === "passed" ? { report, code: trial.code } : undefined;
  });
  const { replaced, incoming } = plan;
  const progress: Record<string, Progress> = {};
  for (const stage of replaced) {
    const { code } = await trialOf(data, stage, { ...edited, ...incoming });
    progress[stage.id] = { state: "reference", at: Date.now(), code };
  }
  const checked = await Promise.all(stages.map((stage) => trialOf(data, stage, edited)));
  if (!checked.every(({ code }) => isCurrent(code))) {
    throw new Error("Your code changed while it was being checked, so nothing was replaced.");
  }

  const kept = plan.kept.map(({ stage }) => stage);
  replace(bench, `Before catching up on ${nameStages(replaced)}`, summarise(replaced, kept), {
    files: filesChange(bench, Object.keys(incoming), incoming),
    progress,
  });
  for (const { pass } of plan.kept) recordReport(pass.report, pass.code);
}
