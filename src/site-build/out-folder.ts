import { existsSync, readdirSync, statSync } from "node:fs";
import { cp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../course/user-error.ts";
import type { Build } from "./build.ts";

/** Marks a folder as a build, which the next build may replace. */
const marker = "workshop-site.json";

export function checkOutFolder(out: string): void {
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) {
    throw new UserError(`${out} is a file. Give --out a new or empty folder.`);
  }
  if (readdirSync(out).length === 0 || existsSync(join(out, marker))) return;
  throw new UserError(
    `${out} holds files that are not an earlier build, and a build replaces everything in its ` +
      "folder. Give --out a new or empty folder.",
  );
}

export async function publish({ course, base, site }: Build, out: string): Promise<void> {
  checkOutFolder(out);
  const { id, version } = course.manifest;
  await writeFile(join(site, marker), JSON.stringify({ formatVersion: 1, id, version, base }));
  // A checked-out publishing branch keeps its history.
  const old = existsSync(out) ? readdirSync(out).filter((name) => name !== ".git") : [];
  for (const name of old) if (name !== marker) await rm(join(out, name), { recursive: true });
  await cp(site, out, { recursive: true });
}
