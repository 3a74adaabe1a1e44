import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runtimePath } from "./assets.ts";
import { type Build, writeText } from "./build.ts";

/** Writes the course's default host, and the list of runtime files that a container mounts. */
export async function describeHosts({ course, work }: Build): Promise<void> {
  const runtime = join(work, "public", runtimePath());
  await writeText(join(runtime, "files.json"), JSON.stringify(readdirSync(runtime)));
  await writeText(join(work, "default-host.json"), JSON.stringify(course.manifest.defaultHost));
}
