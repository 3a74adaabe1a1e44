import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Command } from "commander";
import colours from "picocolors";
import { type Course, workspaceFiles } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";
import { withBlocker } from "../grading/advice/explain.ts";
import { inquireWith } from "../grading/advice/inquiry.ts";
import { certificatePage, certifiedBy, whyNotEligible } from "../grading/formats/certificate.ts";
import { gradescopeJson } from "../grading/formats/gradescope.ts";
import { junitXml } from "../grading/formats/junit.ts";
import { reportText, typeErrorsText } from "../grading/formats/text.ts";
import { createGrader, readSubmission } from "../grading/grade.ts";
import { readHandIn, requirePath } from "../grading/hand-in/read.ts";
import { hashAsFirstRelease, hashFiles } from "../grading/hash.ts";
import { isolateStage } from "../grading/isolate.ts";
import { allPassed, createGradeReport, type GradeReport } from "../grading/report.ts";
import { writeOutput } from "../grading/write.ts";
import type { Host } from "../hosts/host.ts";
import { catchUpIn } from "../course/command-line.ts";
import { type MarkingOptions, selectStages } from "./options.ts";
import { openPreparedCourse } from "./prepared-course.ts";

export interface GradeCommandOptions extends MarkingOptions {
  seed: number;
  json?: boolean;
  allFailures?: boolean;
  types?: boolean;
  junit?: string;
  gradescope?: string;
  certificate?: string;
  name?: string;
}

/** Two sandboxes with Mastra in them, and the grader itself, fit a container of 768 MB. */
const maxSandboxes = 2;

function writeCertificate(course: Course, report: GradeReport, file: string, name: string): void {
  const certified = certifiedBy(course, report);
  if (certified) {
    writeOutput(file, certificatePage(certified, { name, date: new Date() }));
    console.error(`Wrote ${file}. Open it in a browser to print it.`);
  } else {
    console.error(whyNotEligible(course, report));
    process.exitCode = 1;
  }
}

export async function gradeAction(
  host: Host,
  path: string,
  options: GradeCommandOptions,
  command: Command,
): Promise<void> {
  const { seed, zeroReference, allFailures: everyFailure, name = "" } = options;
  if (options.certificate && !name.trim()) {
    throw new UserError('A certificate needs a name. Add --name "Your Name".');
  }
  requirePath(path);
  const course = await openPreparedCourse(command);
  const chosen = selectStages(course, options.stage);
  const submission = await readSubmission(path, course, readHandIn);
  const { files, refusal, notes } = submission;
  const sandboxes = Math.min(availableParallelism(), maxSandboxes);
  const grader = createGrader(host, course, seed);
  const [stages, codeHash] = await Promise.all([
    grader.grade(submission, chosen, { sandboxes }),
    // It is worked out once the sandboxes have their work.
    setImmediate().then(() => hashFiles(files)),
  ]);
  const known = new Map(stages.map((report) => [report.id, report]));
  for (const [index, stage] of chosen.entries()) {
    // A table of every stage shows the unfinished ones anyway, so it is worth no further run.
    const { fails, rerun } = inquireWith(grader, submission, stage, { known });
    const inquiry = { fails, ...(chosen.length === 1 && { rerun }) };
    stages[index] = await withBlocker(course, submission, stages[index]!, inquiry);
  }
  for (const [index, own] of options.isolate ? stages.entries() : []) {
    stages[index] = await isolateStage(course, submission, own, async (work, stage) => {
      return (await grader.grade(work, [stage]))[0] ?? own;
    });
  }
  const report = createGradeReport(course, {
    stages,
    codeHash,
    firstReleaseHash: hashAsFirstRelease(course, files),
    refusal,
    notes,
    seed,
    zeroReference,
  });

  const style = { colours, files, everyFailure, catchUpCommand: catchUpIn(path) };
  process.stdout.write(
    options.json ? `${JSON.stringify(report, null, 2)}\n` : reportText(report, style),
  );
  process.exitCode = allPassed(report) ? 0 : 1;

  if (options.junit) writeOutput(options.junit, junitXml(report));
  if (options.gradescope) writeOutput(options.gradescope, gradescopeJson(report));
  if (options.certificate) writeCertificate(course, report, options.certificate, name);
  if (options.types && !refusal) {
    const { typeErrors } = await import("../grading/type-errors.ts");
    const roots = chosen.flatMap(({ files }) => files);
    const errors = typeErrors(workspaceFiles(course, files), roots);
    (options.json ? console.error : console.log)(`\n${typeErrorsText(errors, style)}`);
  }
}
