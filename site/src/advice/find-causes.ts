// Looks for what is known to cause a failed run. The verdict is on the page before this starts.
import release from "@build/release.json";
import type { Stage } from "#engine/course";
import {
  type Advice,
  filesToSearch,
  findBlocker,
  type StageReport,
  stagesReliedOn,
} from "#engine/judging";
import { check } from "../judging/check.ts";
import { trialOf } from "../judging/stage-trial.ts";
import { createTrial } from "../judging/trial.ts";
import { editedFiles } from "../saves/files.ts";
import type { Bench } from "../workbench/bench.ts";
import { stagesBehind } from "../workbench/catch-up.ts";
import { loadTrapBook } from "./book.ts";

export async function trapsIn({ data }: Bench): Promise<Advice[]> {
  if (!release.traps) return [];
  const { job } = createTrial(data, data.stage, editedFiles());
  const files = filesToSearch(job, release.traps.words, [data.starters, data.solutions]);
  if (Object.keys(files).length === 0) return [];
  const [book, { adviseOn }] = await Promise.all([
    loadTrapBook(release.traps.path),
    import("#engine/advice"),
  ]);
  return adviseOn(book, files);
}

export function blockerOf(
  bench: Bench,
  report: StageReport,
  signal: AbortSignal,
): Promise<Stage | undefined> {
  const { data } = bench;
  const edited = editedFiles();
  const files = { ...data.starters, ...edited };
  const suspects = stagesReliedOn({ ...data, stages: stagesBehind(bench) }, data.stage, files);
  const run = async (stage: Stage, replacements = {}): Promise<StageReport> =>
    check(await trialOf(data, stage, { ...edited, ...replacements }), signal);
  return findBlocker(
    data,
    { report, files, suspects },
    {
      fails: async (stage) => (await run(stage)).status !== "passed",
      rerun: (replacements) => run(data.stage, replacements),
    },
  );
}
