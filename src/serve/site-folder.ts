import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { commandLine } from "../course/command-line.ts";
import { packageRoot } from "../course/package-root.ts";
import { UserError } from "../course/user-error.ts";

export const defaultSite = join(packageRoot, "dist", "site");

const markerSchema = z.object({
  formatVersion: z.literal(1),
  base: z.string().regex(/^\/(.+\/)?$/),
});

export interface Site {
  folder: string;
  /** The path that it was built for. Starts and ends with a slash. */
  base: string;
}

export function openSite(folder: string): Site {
  const marker = join(folder, "workshop-site.json");
  const advice = `Give --site the folder of a build, or make one:\n  ${commandLine("build")}`;
  if (!existsSync(marker)) throw new UserError(`There is no built site in ${folder}. ${advice}`);
  try {
    return { folder, base: markerSchema.parse(JSON.parse(readFileSync(marker, "utf8"))).base };
  } catch {
    throw new UserError(`${marker} is damaged, or from another release. ${advice}`);
  }
}
