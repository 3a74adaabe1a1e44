import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../course/user-error.ts";
import { spreadsheet } from "../formats/csv.ts";
import { copyOwnCode } from "../similarity/own-code.ts";
import { writeOutput } from "../write.ts";
import { type Cohort, idOf, type Row } from "./cohort.ts";
import { combine } from "./combine.ts";
import { type Override, overridesFile, overridesHeader, readOverrides } from "./overrides.ts";
import { publish, type Published } from "./publish.ts";
import { feedbackFile, openResults, readIfThere, readResults } from "./results.ts";
import { checkSameClass } from "./same-class.ts";
import { checkSameSettings } from "./settings.ts";
import { contentHash, readWritten } from "./written.ts";

interface Part {
  folder: string;
  cohort: Cohort;
}

const mustAgree: Record<string, (cohort: Cohort) => unknown> = {
  "the list of hand-ins": ({ rosterHash }) => rosterHash,
  "--seed": ({ seed }) => seed,
  "--zero-reference": ({ zeroReference }) => zeroReference,
  "--isolate": ({ isolate }) => Boolean(isolate),
  "--roster, --column or --due": ({ roster, column, due }) => JSON.stringify([roster, column, due]),
  "the number of shards": ({ shard }) => shard?.count,
  "--stage, the course or its runtime": ({ graderHash }) => graderHash,
};

function checkParts(first: Part, parts: Part[]): void {
  for (const [what, valueOf] of Object.entries(mustAgree)) {
    const odd = parts.find(({ cohort }) => valueOf(cohort) !== valueOf(first.cohort));
    if (!odd) continue;
    throw new UserError(
      `${first.folder} and ${odd.folder} differ in ${what}. Grade every shard the same way.`,
    );
  }
  const count = first.cohort.shard?.count ?? 1;
  for (let index = 1; index <= count; index++) {
    const found = parts.filter(({ cohort }) => (cohort.shard?.index ?? 1) === index).length;
    if (found === 1) continue;
    const problem = found === 0 ? "is missing" : "is named twice";
    throw new UserError(`Shard ${index}/${count} ${problem}. Name each shard's folder once.`);
  }
}

/** A shard's rows, each with its feedback file if a person has edited that. */
function rowsOf({ folder, cohort }: Part): Row[] {
  const written = readWritten(folder);
  return cohort.handIns.map((row) => {
    const text = readIfThere(join(folder, feedbackFile(row)));
    const edited = written && text && contentHash(text) !== written.get(feedbackFile(row));
    return edited ? { ...row, keptFeedback: text.toString() } : row;
  });
}

/** The shards' overrides start the merged folder's own file, which is never written again. */
function carryOverrides(folders: string[], out: string): void {
  const key = ({ student, stage }: Override): string => `${student}\n${stage}`;
  const there = new Set(readOverrides(out).map(key));
  const lacking = folders.flatMap(readOverrides).filter((line) => !there.has(key(line)));
  const file = join(out, overridesFile);
  if (!lacking[0]) return;
  if (existsSync(file))
    throw new UserError(`${lacking[0].place} is not in ${file}. Copy it there.`);
  const lines = lacking.map(({ student, stage, points = "", comment }) => [
    student,
    stage,
    points,
    comment,
  ]);
  writeOutput(file, spreadsheet([overridesHeader, ...lines]));
}

/** Joins the shards of one cohort into `out`, and into the results that are already there. */
export function mergeShards(
  folders: string[],
  out: string,
  options: { add?: boolean; replace?: boolean },
): Promise<Published> {
  const parts = folders.map((folder) => ({
    folder,
    cohort: openResults(folder).cohort ?? readResults(folder),
  }));
  const first = parts[0] as Part;
  checkParts(first, parts);
  const isOut = (folder: string): boolean => resolve(folder) === resolve(out);
  const rows = parts.flatMap((part) => (isOut(part.folder) ? part.cohort.handIns : rowsOf(part)));
  const handIns = [...new Map(rows.map((row) => [idOf(row), row])).values()];
  const run = { ...first.cohort, shard: undefined, handIns };

  const before = openResults(out);
  const kept = options.replace || folders.some(isOut) ? undefined : before.cohort;
  if (before.cohort) checkSameClass(out, before.cohort, run, options);
  if (kept) checkSameSettings(out, kept, run);
  carryOverrides(folders, out);
  for (const folder of folders) if (!isOut(folder)) copyOwnCode(folder, out);

  const earlier = new Map(kept?.handIns.map((row) => [idOf(row), row]));
  for (const row of handIns) {
    const { stages = [], codeHash } = earlier.get(idOf(row)) ?? {};
    const others = stages.filter(({ id }) => !row.stages.some((mark) => mark.id === id));
    const outdated = codeHash !== row.codeHash || undefined;
    if (codeHash) row.stages = [...row.stages, ...others.map((mark) => ({ ...mark, outdated }))];
  }
  const { roster = kept?.roster, column = kept?.column, due = kept?.due } = run;
  return publish(out, combine({ ...run, roster, column, due }, kept), before);
}
