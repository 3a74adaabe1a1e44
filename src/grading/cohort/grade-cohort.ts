import { availableParallelism, totalmem } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Course, Stage } from "../../course/course.ts";
import { fingerprint } from "../../harness/fingerprint.ts";
import type { StageReport } from "../../harness/report.ts";
import type { Host } from "../../hosts/host.ts";
import { sandboxFolder, versionOf } from "../../hosts/node/folders.ts";
import { printableLine } from "../formats/printable.ts";
import { reportText } from "../formats/text.ts";
import {
  createGrader,
  errorReport,
  readSubmission,
  refused,
  stageReferences,
  type Submission,
} from "../grade.ts";
import { hashFiles, hashJson } from "../hash.ts";
import { createGradeReport, sumPoints } from "../report.ts";
import { writeOutput } from "../write.ts";
import { openCache } from "./cache.ts";
import { type Cohort, type Row, type Shard, toRow } from "./cohort.ts";
import { feedbackPath } from "./results.ts";
import { type Member, readRoster } from "./roster.ts";
import { openLastRun } from "./unchanged.ts";

export interface CohortProgress {
  done: number;
  total: number;
  /** How many of those done were not run again. */
  reused: number;
  latest?: Row;
}

export interface CohortOptions {
  folder: string;
  out: string;
  stages: Stage[];
  seed: number;
  zeroReference?: boolean;
  shard?: Shard;
  jobs?: number;
  /** False grades everything afresh. */
  cache?: boolean;
  onProgress?: (progress: CohortProgress) => void;
}

/** One for each core, as long as each could reach its memory cap at once. */
function defaultJobs(): number {
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(bytes / 2 ** 30)));
}

async function readMember({ path, isLink }: Member, course: Course): Promise<Submission> {
  if (isLink) return refused("The hand-in is a symbolic link. Put the real folder or zip there.");
  return readSubmission(path, course).catch((error: unknown) =>
    refused(`The hand-in cannot be read (${String(error)}). Send a plain zip of the workspace.`),
  );
}

/** Grades every hand-in in a sandbox of its own, and writes its feedback as soon as it is known. */
export async function gradeCohort(
  host: Host,
  course: Course,
  options: CohortOptions,
): Promise<Cohort> {
  const { out, stages, seed, shard, zeroReference = false, onProgress } = options;
  const roster = readRoster(options.folder, out);
  const members = roster.members.filter((_, at) => !shard || at % shard.count === shard.index - 1);
  const graderHash = hashJson([course, versionOf(sandboxFolder), seed, stages.map(({ id }) => id)]);
  const read = options.cache ?? true;
  const cached = openCache(join(out, ".cache"), { read });
  const lastRun = openLastRun(out, [graderHash, zeroReference], { read });
  const grader = createGrader(host, course, seed);
  const references = await Promise.all(stages.map(stageReferences(course)));
  const starters = references.map((reference) => fingerprint(course.starters, reference));
  const tested = new Set<Member>();
  const progress: CohortProgress = { done: 0, total: members.length, reused: 0 };

  function runTests(submission: Submission): Promise<StageReport[]> {
    return grader
      .grade(submission, stages, { confirmTimeOuts: true })
      .catch(({ message }: Error) =>
        stages.map((stage) => ({ ...errorReport(stage, message), interrupted: true })),
      );
  }

  async function gradeMember(member: Member): Promise<Row> {
    const submission = await readMember(member, course);
    const { files, problems, refusal } = submission;
    const codeHash = hashFiles(files);
    const key = hashJson([graderHash, codeHash, problems, refusal]);
    const { reused, ...verdicts } = await cached(key, () => runTests(submission));
    const report = createGradeReport(course, {
      refusal,
      ...verdicts,
      codeHash,
      seed,
      zeroReference,
    });
    const text = reportText(report, { files, everyFailure: true });
    writeOutput(feedbackPath(out, member), `Feedback for ${printableLine(member.name)}\n\n${text}`);
    if (!reused) tested.add(member);
    return toRow(member, report, starters);
  }

  async function markMember(member: Member): Promise<Row> {
    const row = await lastRun.rowFor(member, () => gradeMember(member));
    progress.done++;
    if (!tested.has(member)) progress.reused++;
    onProgress?.({ ...progress, latest: row });
    return row;
  }

  onProgress?.({ ...progress });
  const limit = pLimit(options.jobs ?? defaultJobs());
  const handIns = await limit.map(members, markMember).finally(limit.clearQueue);
  lastRun.save();
  const { id, version, title } = course.manifest;
  return {
    formatVersion: 1,
    course: { id, version, title },
    seed,
    maxPoints: sumPoints(stages.map(({ points }) => points)),
    graderHash,
    rosterHash: hashJson(roster.members.map(({ name }) => name)),
    zeroReference,
    shard,
    stages: stages.map(({ id, number, title, points }) => ({
      id,
      number,
      title,
      maxPoints: points,
    })),
    skipped: roster.skipped,
    handIns,
  };
}
