import type { Command } from "commander";
import colours from "picocolors";
import { type Course, findStage, type Stage } from "../course/course.ts";
import { withBlocker } from "../grading/advice/explain.ts";
import { inquireWith } from "../grading/advice/inquiry.ts";
import { withEarlyHost } from "../grading/early-host.ts";
import { blockerText } from "../grading/formats/advice-text.ts";
import { stageText } from "../grading/formats/text.ts";
import { createGrader, readSubmission } from "../grading/grade.ts";
import { readWorkspace } from "../grading/hand-in/read.ts";
import { defaultSeed } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import { hintsText } from "../workspace/hint-text.ts";
import { firstFailingTask, revealHint } from "../workspace/hints.ts";
import { lastEditedStage, stagesFrom, startingStage } from "../workspace/workspace.ts";
import { catchUpIn } from "../course/command-line.ts";
import { openWorkspace } from "./open-workspace.ts";
import { wholeNumber } from "./options.ts";

/** The stage that the learner is stuck in. If an earlier one is the cause, `cause` is its report. */
function findTrouble(
  course: Course,
  root: string,
  only: Stage | undefined,
): Promise<{ report: StageReport; cause?: StageReport } | undefined> {
  return withEarlyHost(async (host) => {
    const grader = createGrader(host, course, defaultSeed);
    const submission = await readSubmission(root, course, readWorkspace);
    const known = new Map<string, StageReport>();
    async function reportOn(stage: Stage): Promise<StageReport> {
      if (!known.has(stage.id)) known.set(stage.id, (await grader.grade(submission, [stage]))[0]!);
      return known.get(stage.id)!;
    }

    const start = startingStage(course, root, submission.files);
    const edited = lastEditedStage(course, root, submission.files) ?? start;
    for (const stage of only ? [only] : [edited, ...stagesFrom(course, start)]) {
      const own = await reportOn(stage);
      if (own.status === "passed") continue;
      const inquiry = inquireWith(grader, submission, stage, { known });
      const report = await withBlocker(course, submission, own, inquiry);
      const blocker = report.blockedBy && findStage(course, report.blockedBy.id);
      return { report, cause: blocker && (await reportOn(blocker)) };
    }
    return undefined;
  });
}

export function register(program: Command): void {
  program
    .command("hint")
    .description("show one more hint for the first task that fails")
    .argument("[dir]", "your workspace", ".")
    .option("--stage <stage>", "for this stage, and not the current one")
    .option("--task <number>", "for this task", wholeNumber(1, 99))
    .action(
      async (folder: string, options: { stage?: string; task?: number }, command: Command) => {
        const { courseRoot, course, root } = openWorkspace(command, folder);
        const only = options.stage === undefined ? undefined : findStage(course, options.stage);
        const show = (stage: Stage, task: number): void =>
          console.log(hintsText(revealHint(courseRoot, root, stage, task), "Run this again"));
        if (only && options.task) return show(only, options.task);

        const found = await findTrouble(course, root, only);
        if (!found) return console.log("Every test passes, so there is nothing to hint.");
        const style = { colours, catchUpCommand: catchUpIn(folder) };
        // A task that was asked for by its number is one of the stage in hand.
        const report = (options.task ? undefined : found.cause) ?? found.report;
        const blocks = [
          report !== found.report && blockerText(found.report, style),
          stageText({ ...report, tests: [] }, style),
        ];
        for (const block of blocks) if (block) console.log(`${block}\n`);
        show(findStage(course, report.id), options.task ?? firstFailingTask(report));
      },
    );
}
