import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runtimePath } from "../assets.ts";
import { type Build, writeText } from "../build.ts";
import { terminalFiles } from "./terminal-files.ts";

/** Writes the course's default host, and what a page needs to boot and fill a container. */
export async function describeHosts({ course, work, webContainerKey }: Build): Promise<void> {
  const writeJson = (path: string, value: unknown): Promise<void> =>
    writeText(path, JSON.stringify(value));
  const runtime = join(work, "public", runtimePath());
  await writeJson(join(runtime, "files.json"), readdirSync(runtime));
  await writeJson(join(work, "default-host.json"), course.manifest.defaultHost);
  await writeJson(join(work, "webcontainer-key.json"), webContainerKey ?? "");
  await writeJson(join(work, "terminal-files.json"), await terminalFiles(course));
}
