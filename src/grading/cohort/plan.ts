import type { Course, Stage } from "../../course/course.ts";
import { outlineParts } from "../certified.ts";
import { UserError } from "../../course/user-error.ts";
import { sandboxFolder, versionOf } from "../../hosts/node/folders.ts";
import { openDownload } from "../class/download.ts";
import { chooseColumn, columnMaximum } from "../class/gradebook-column.ts";
import { findMembers, type Member } from "../class/members.ts";
import { readRoster, readStudents } from "../class/roster.ts";
import type { Cohort, Shard } from "./cohort.ts";
import { readOverrides } from "./overrides.ts";
import { type Earlier, openResults } from "./results.ts";
import { checkSameClass, rowFinder } from "./same-class.ts";
import { checkSameSettings, pickSeed, type Settings, sharedSeed } from "./settings.ts";
import { quickHash } from "./stage-inputs.ts";

/** A setting that is left out is the one that the folder already has. */
export interface RunRequest {
  /** A folder of hand-ins, or a platform's zip of them. */
  path: string;
  out: string;
  stages: Stage[];
  roster?: string;
  column?: string;
  due?: string;
  seed?: number;
  zeroReference?: boolean;
  isolate?: boolean;
  shard?: Shard;
  /** Vouches that hand-ins which the folder does not know are of its class. */
  add?: boolean;
  /** Starts the folder's marks again. */
  replace?: boolean;
}

export interface Plan {
  /** The run's results, as yet with no stages or rows. */
  blank: Cohort;
  /** Those that this run grades. */
  members: Member[];
  before: Earlier;
  /** The earlier results that this run adds to. */
  kept?: Cohort;
}

/** A seed that was only picked gives way to --seed, if the run renews every mark in the folder. */
function renewsAll(old: Cohort, members: Member[], { stages }: RunRequest): boolean {
  const renewed = new Set(members.map(rowFinder(old.handIns)));
  return (
    old.stages.every(({ id }) => stages.some((stage) => stage.id === id)) &&
    old.handIns.every((row) => row.absent || renewed.has(row))
  );
}

function downloadHash(members: Member[]): string {
  const sizes = members.flatMap(({ attempts }) =>
    attempts.map(({ list }) => {
      try {
        return list().reduce((sum, { size }) => sum + size, 0);
      } catch {
        return 0;
      }
    }),
  );
  return quickHash([members.map(({ id }) => id), sizes]);
}

/** Reads what a run needs, and refuses one that would spoil the folder before anything is graded. */
export async function planRun(course: Course, request: RunRequest): Promise<Plan> {
  const { out, shard, replace } = request;
  const uploads = await openDownload(request.path, out, course);
  const before = openResults(out);
  const old = before.cohort;
  const roster = request.roster ? readRoster(request.roster) : old?.roster;
  const found = await findMembers(uploads, roster && readStudents(roster), old?.assignment);
  const { members: everyone } = found;
  if (everyone.length === 0) {
    throw new UserError(
      `${request.path} holds no hand-ins. Put a folder or a zip in it for each one.`,
    );
  }
  const { id, version, title } = course.manifest;
  const identity = {
    course: { id, version, title },
    platform: found.platform ?? old?.platform,
    assignment: found.assignment ?? old?.assignment,
    roster,
  };
  if (old) checkSameClass(out, old, { ...identity, handIns: everyone }, request);
  if (request.roster && everyone.every(({ unmatched }) => unmatched)) {
    throw new UserError(
      `None of the hand-ins, such as ${everyone[0]?.uploads[0]}, is by someone in ${request.roster}. ` +
        "Export the roster of this class and this assignment.",
    );
  }
  const column = chooseColumn({ ...identity, named: request.column, earlier: old?.column });
  // What would stop the results from being written stops the run now.
  if (roster && column) columnMaximum(roster, column);
  readOverrides(out);

  const inherited = replace ? undefined : old;
  const settings: Settings = {
    seed: request.seed ?? old?.seed ?? (shard ? sharedSeed(downloadHash(everyone)) : pickSeed(out)),
    seedPicked: (request.seed === undefined && (old ? old.seedPicked : true)) || undefined,
    zeroReference: request.zeroReference ?? inherited?.zeroReference ?? false,
    isolate: request.isolate ?? inherited?.isolate,
    shard,
  };
  const reseeds =
    old?.seedPicked && old.seed !== settings.seed && renewsAll(old, everyone, request);
  if (inherited) {
    checkSameSettings(out, { ...inherited, ...(reseeds && { seed: settings.seed }) }, settings);
  }

  const members = everyone.filter((_, at) => !shard || at % shard.count === shard.index - 1);
  // A late hand-in moves others to another shard, which then answers for them.
  const earlier = rowFinder(old?.handIns ?? []);
  const moved = new Set(everyone.filter((member) => !members.includes(member)).map(earlier));
  const kept =
    inherited && !reseeds
      ? { ...inherited, handIns: inherited.handIns.filter((row) => !moved.has(row)) }
      : undefined;
  const stageIds = request.stages.map((stage) => stage.id);
  const blank: Cohort = {
    formatVersion: 1,
    ...identity,
    ...settings,
    graderHash: quickHash([course, versionOf(sandboxFolder), settings.seed, stageIds]),
    rosterHash: quickHash(everyone.map((member) => member.id)),
    due: request.due ?? old?.due,
    column,
    parts: outlineParts(course.manifest),
    skipped: found.skipped,
    ...{ maxPoints: 0, stages: [], handIns: [] },
  };
  return { blank, members, before, kept };
}
