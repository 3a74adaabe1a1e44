import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "../course/package-root.ts";
import { UserError } from "../course/user-error.ts";
import { runtimeFolder, versionOf } from "../hosts/node/folders.ts";
import type { Build } from "./build.ts";

/** Named by its version, so that a page never loads parts of two releases. */
export function runtimePath(): string {
  return `runtime/${versionOf(runtimeFolder)}/`;
}

export async function copyPublicFiles({ work }: Build): Promise<void> {
  await cp(join(packageRoot, "site", "public"), join(work, "public"), { recursive: true });
}

export async function copyRuntime({ work }: Build): Promise<void> {
  await cp(runtimeFolder, join(work, "public", runtimePath()), { recursive: true });
}

export async function copyDemos({ root, course, work }: Build): Promise<void> {
  const paths = course.manifest.demos.flatMap(({ recording, poster }) => [recording, poster]);
  for (const path of paths) {
    if (!existsSync(join(root, path))) {
      throw new UserError(`${path} is missing from ${root}. Add it, or correct course.json.`);
    }
    await cp(join(root, path), join(work, "public", path));
  }
}
