import { availableParallelism, totalmem } from "node:os";
import pLimit from "p-limit";
import type { Course } from "../../course/course.ts";
import type { Host } from "../../hosts/host.ts";
import type { Member } from "../class/members.ts";
import { sumPoints } from "../report.ts";
import type { Notice, Row } from "./cohort.ts";
import { combine } from "./combine.ts";
import { describeWork, markStages, readWork } from "./grade-member.ts";
import { createMarker } from "./marker.ts";
import { planRun, type RunRequest } from "./plan.ts";
import { publish, type Published } from "./publish.ts";
import { rowFinder } from "./same-class.ts";

export interface CohortProgress {
  done: number;
  total: number;
  /** How many of those done were not run again. */
  reused: number;
  latest?: Row;
}

export interface CohortOptions extends RunRequest {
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

/** Grades a class, and merges its marks into the results in `options.out`. */
export async function gradeCohort(
  host: Host,
  course: Course,
  options: CohortOptions,
): Promise<Published> {
  const { out, stages: chosen, cache = true, onProgress } = options;
  const { blank, members, before, kept } = await planRun(course, options);
  const marker = createMarker(host, course, blank, { out, cache });
  const earlierRow = rowFinder(kept?.handIns ?? []);
  const others = course.stages.filter(
    (stage) => !chosen.includes(stage) && kept?.stages.some(({ id }) => id === stage.id),
  );
  // Unpacking is all on this thread, so more at once would only take more memory.
  const oneAtATime = pLimit(1);
  const notices: Notice[] = [];
  const progress: CohortProgress = { done: 0, total: members.length, reused: 0 };

  async function gradeMember(member: Member): Promise<{ row: Row; ran: boolean }> {
    const earlier = earlierRow(member);
    if (earlier?.order && member.order && earlier.order > member.order) {
      const text = "This download has only an older attempt, so the later one's marks were kept.";
      notices.push({ about: member.name, text });
      return { row: { ...earlier, id: member.id, unmatched: member.unmatched }, ran: false };
    }
    const work = await oneAtATime(() => readWork(member, course));
    const { marks, ran } = await markStages(marker, work.submission, { chosen, others, earlier });
    const points = sumPoints(marks.map((mark) => mark.points));
    const row = { ...describeWork(member, work), stages: marks, points };
    return { row, ran: ran || row.refusal !== earlier?.refusal };
  }

  async function markMember(member: Member): Promise<Row> {
    const { row, ran } = await gradeMember(member);
    progress.done++;
    if (!ran) progress.reused++;
    onProgress?.({ ...progress, latest: row });
    return row;
  }

  onProgress?.({ ...progress });
  const limit = pLimit(options.jobs ?? defaultJobs());
  const handIns = await limit.map(members, markMember).finally(limit.clearQueue);
  const stages = [...chosen, ...others].map((stage) => {
    const { id, number, title, points: maxPoints } = stage;
    return { id, number, title, maxPoints, testsHash: marker.inputsOf(stage).testsHash };
  });
  return publish(out, combine({ ...blank, stages, handIns, notices }, kept), before);
}
