import { existsSync, readFileSync } from "node:fs";
import { UserError } from "../../course/user-error.ts";
import { writeOutput } from "../write.ts";
import { byName, type Cohort } from "./cohort.ts";
import { feedbackPath, readResults } from "./results.ts";

interface Part {
  folder: string;
  cohort: Cohort;
}

const mustAgree: Record<string, (cohort: Cohort) => unknown> = {
  "--seed": ({ seed }) => seed,
  "--zero-reference": ({ zeroReference }) => zeroReference,
  "the number of shards": ({ shard }) => shard?.count,
  "the list of hand-ins": ({ rosterHash }) => rosterHash,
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

/** Joins the shards of one cohort, and copies their feedback to `out`. */
export function mergeShards(folders: string[], out: string): Cohort {
  const parts = folders.map((folder) => ({ folder, cohort: readResults(folder) }));
  const first = parts[0] as Part;
  checkParts(first, parts);
  for (const { folder, cohort } of parts) {
    for (const row of cohort.handIns) {
      const file = feedbackPath(folder, row);
      if (!existsSync(file))
        throw new UserError(`${file} is missing. Copy the shard's whole folder.`);
      writeOutput(feedbackPath(out, row), readFileSync(file));
    }
  }
  const handIns = parts.flatMap(({ cohort }) => cohort.handIns).sort(byName);
  return { ...first.cohort, shard: undefined, handIns };
}
