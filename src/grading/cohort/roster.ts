import { type Dirent, readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { UserError } from "../../course/user-error.ts";
import { isIgnored } from "../hand-in/hand-in.ts";
import { isZipName, requirePath } from "../hand-in/read.ts";
import { byName } from "./cohort.ts";

export interface Member {
  name: string;
  path: string;
  /** A file name that is valid on every system, and differs from all others in any case. */
  feedback: string;
  isLink: boolean;
}

export interface Roster {
  members: Member[];
  skipped: string[];
}

const isHandIn = (entry: Dirent): boolean => !entry.isFile() || isZipName(entry.name);

function feedbackName(name: string, taken: Set<string>): string {
  const safe = name.replace(/[<>:"/\\|?*\p{C}]/gu, "_").replace(/^(con|prn|aux|nul)$/i, "$1_");
  const stem = Buffer.byteLength(safe) > 200 ? [...safe].slice(0, 50).join("") : safe;
  let file = `${stem}.txt`;
  for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
  taken.add(file.toLowerCase());
  return file;
}

/** Each folder or zip in `folder` is one hand-in, except the one that the results go into. */
export function readRoster(folder: string, out: string): Roster {
  requirePath(folder);
  if (!statSync(folder).isDirectory()) {
    throw new UserError(`${folder} is not a folder. If it is a zip of hand-ins, unpack it first.`);
  }
  if (resolve(folder) === resolve(out)) {
    throw new UserError("The results cannot go among the hand-ins. Give --out another folder.");
  }
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !isIgnored(name))
    .filter(({ name }) => !(resolve(out) + sep).startsWith(resolve(folder, name) + sep))
    .sort(byName);
  const handIns = entries.filter(isHandIn);
  if (handIns.length === 0) {
    throw new UserError(`${folder} holds no hand-ins. Put a folder or a zip in it for each one.`);
  }

  const stem = (name: string): string => name.replace(/\.zip$/i, "").normalize();
  const namesakes = Map.groupBy(handIns, ({ name }) => stem(name));
  const taken = new Set<string>();
  const members = handIns.map((entry): Member => {
    const name = namesakes.get(stem(entry.name))?.length === 1 ? stem(entry.name) : entry.name;
    const path = join(folder, entry.name);
    return { name, path, feedback: feedbackName(name, taken), isLink: entry.isSymbolicLink() };
  });
  const skipped = entries.filter((entry) => !isHandIn(entry)).map(({ name }) => name);
  return { members: members.sort(byName), skipped };
}
