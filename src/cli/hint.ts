import type { Command } from "commander";
import { type Course, findStage, type Stage } from "../course/course.ts";
import { withEarlyHost } from "../grading/early-host.ts";
import { stageText } from "../grading/formats/text.ts";
import { createGrader, readSubmission } from "../grading/grade.ts";
import { readWorkspace } from "../grading/hand-in/read.ts";
import { defaultSeed } from "../harness/job.ts";
import type { StageReport } from "../harness/report.ts";
import { hintsText } from "../workspace/hint-text.ts";
import { firstFailingTask, revealHint } from "../workspace/hints.ts";
import { findWorkspace, stagesFrom, startingStage } from "../workspace/workspace.ts";
import { openCourse } from "./open-course.ts";
import { wholeNumber } from "./options.ts";

function firstUnfinished(
  course: Course,
  root: string,
  only: Stage | undefined,
): Promise<{ stage: Stage; report: StageReport } | undefined> {
  return withEarlyHost(async (host) => {
    const grader = createGrader(host, course, defaultSeed);
    const submission = await readSubmission(root, course, readWorkspace);
    const start = startingStage(course, root, submission.files);
    for (const stage of only ? [only] : stagesFrom(course, start)) {
      const [report] = await grader.grade(submission, [stage]);
      if (report && report.status !== "passed") return { stage, report };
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
        const { root: courseRoot, course } = openCourse(command);
        const root = findWorkspace(course, folder);
        const only = options.stage === undefined ? undefined : findStage(course, options.stage);
        const show = (stage: Stage, task: number): void =>
          console.log(hintsText(revealHint(courseRoot, root, stage, task), "Run this again"));
        if (only && options.task) return show(only, options.task);

        const found = await firstUnfinished(course, root, only);
        if (!found) return console.log("Every test passes, so there is nothing to hint.");
        if (found.report.error) console.log(`${stageText({ ...found.report, tests: [] })}\n`);
        show(found.stage, options.task ?? firstFailingTask(found.report));
      },
    );
}
