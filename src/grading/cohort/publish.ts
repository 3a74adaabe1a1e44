import { cpSync, existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../course/user-error.ts";
import { cohortHtml } from "../formats/cohort-html.ts";
import { gradesCsv, spreadsheet } from "../formats/csv.ts";
import { feedbackText } from "../formats/feedback.ts";
import { gradebookCsv } from "../formats/gradebook.ts";
import { moodleZip } from "../formats/moodle-zip.ts";
import { findSimilar } from "../similarity/find.ts";
import { writeOutput, writing } from "../write.ts";
import { type Cohort, cohortSchema, type Notice } from "./cohort.ts";
import { applyOverrides, overridesFile, overridesHeader, readOverrides } from "./overrides.ts";
import { type Earlier, feedbackFile, readIfThere, resultsFile } from "./results.ts";
import { rowFinder } from "./same-class.ts";
import { swapIn } from "./swap.ts";
import { contentHash, readWritten, writtenFile, writtenJson } from "./written.ts";

type Contents = Map<string, string | Uint8Array>;

export interface Published {
  cohort: Cohort;
  /** The results, by their paths in the folder. */
  paths: string[];
  /** The folder in which the earlier results were kept, if any of them changed. */
  backup?: string;
}

/** Longer than it takes to write a folder of results, or to copy one. */
const writingMs = 10_000;

export const gradebookFile = "gradebook.csv";
export const moodleFile = "moodle-feedback.zip";

/** Where a result goes when a person has edited the file of its own name. */
export const besideName = (path: string): string => path.replace(/\.\w+$/, ".new$&");

/** Copies the results to earlier/1, earlier/2 and so on. */
function backUp(out: string): string {
  let number = 1;
  while (existsSync(join(out, "earlier", String(number)))) number++;
  const folder = join(out, "earlier", String(number));
  const names = [resultsFile, "grades.csv", "report.html", "feedback", gradebookFile];
  for (const name of names.filter((each) => existsSync(join(out, each)))) {
    writing(folder, () => cpSync(join(out, name), join(folder, name), { recursive: true }));
  }
  return folder;
}

/** Release 1.0.0 kept no record of what it wrote, so only the times tell. Hence the backup too. */
function seemUnedited(out: string, { handIns }: Cohort): string[] {
  const timeOf = (path: string): number =>
    statSync(join(out, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const paths = [
    "grades.csv",
    "report.html",
    gradebookFile,
    moodleFile,
    ...handIns.map(feedbackFile),
  ];
  return paths.filter((path) => timeOf(path) < timeOf(resultsFile) + writingMs);
}

function changesMarks(before: Cohort, now: Cohort): boolean {
  const current = rowFinder(now.handIns);
  const isKept = (row: Cohort["handIns"][number]): boolean =>
    row.stages.every(({ id, points, interrupted }) => {
      const mark = current(row)?.stages.find((each) => each.id === id);
      return interrupted || (mark?.earned ?? mark?.points) === points;
    });
  return before.seed !== now.seed || !before.handIns.every((row) => row.absent || isKept(row));
}

/** Writes all the results as one, and never over something that a person has edited. */
export async function publish(out: string, earned: Cohort, before: Earlier): Promise<Published> {
  const cohort = applyOverrides(earned, readOverrides(out));
  const recorded = readWritten(out);
  const notices: Notice[] = cohort.notices ?? [];
  const written = new Map<string, string>();
  const contents: Contents = new Map();

  const unrecorded = new Set(before.cohort && !recorded ? seemUnedited(out, before.cohort) : []);
  function editedCopy(path: string): Buffer | undefined {
    const found = unrecorded.has(path) ? undefined : readIfThere(join(out, path));
    return found && contentHash(found) !== recorded?.get(path) ? found : undefined;
  }

  /** Gives what the file of that name will hold. */
  function add(path: string, content: string | Uint8Array): string | Uint8Array {
    const edited = editedCopy(path);
    const [was, is] = [recorded?.get(path), contentHash(content)];
    if (!edited || contentHash(edited) === is) {
      contents.set(path, content);
      written.set(path, is);
      return content;
    }
    if (was) written.set(path, was);
    if (was !== is) {
      const text = `It was edited, so it is left as it is. The new one is ${besideName(path)}.`;
      notices.push({ about: path, text });
      add(besideName(path), content);
    }
    return edited;
  }

  const feedback = cohort.handIns.map((row) => ({
    row,
    content: add(feedbackFile(row), feedbackText(cohort, row)),
  }));
  add("grades.csv", gradesCsv(cohort));
  if (cohort.roster && !cohort.shard) add(gradebookFile, gradebookCsv(cohort));
  if (cohort.platform === "Moodle" && !cohort.shard) add(moodleFile, await moodleZip(feedback));
  add("report.html", cohortHtml(cohort, findSimilar(cohort.handIns, out)));
  const json = `${JSON.stringify(cohortSchema.parse(cohort), null, 2)}\n`;
  contents.set(resultsFile, json);
  written.set(resultsFile, contentHash(json));
  contents.set(writtenFile, writtenJson(written));

  if (String(readIfThere(join(out, resultsFile))) !== String(before.stored)) {
    throw new UserError(`Another run wrote ${out} during this one. Run the same command again.`);
  }
  const needsBackup =
    before.cohort && (editedCopy(resultsFile) || changesMarks(before.cohort, cohort));
  const backup = needsBackup ? backUp(out) : undefined;
  // Feedback for a row that has gone must not be sent out.
  const stale = [...(recorded?.keys() ?? unrecorded)].filter(
    (path) => /^(feedback\/)?[^/\\]+$/.test(path) && !written.has(path) && !editedCopy(path),
  );

  swapIn(out, (draft) => {
    const feedbackFolder = join(out, "feedback");
    if (existsSync(feedbackFolder)) {
      cpSync(feedbackFolder, join(draft, "feedback"), {
        recursive: true,
        preserveTimestamps: true,
      });
    }
    for (const path of stale) rmSync(join(draft, path), { force: true });
    for (const [path, content] of contents) writeOutput(join(draft, path), content);
  });
  for (const path of stale) if (!path.includes("/")) rmSync(join(out, path), { force: true });
  if (!existsSync(join(out, overridesFile))) {
    writeOutput(join(out, overridesFile), spreadsheet([overridesHeader]));
  }
  return { cohort, paths: [...contents.keys()], backup };
}
