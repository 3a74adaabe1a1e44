// A start-up image is a V8 heap with the packages already loaded. Node calls it a start-up snapshot.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { toolchainFolder } from "../../launcher/places.js";
import type { StageJob } from "../../harness/job.ts";
import { followImports } from "../../harness/reachable.ts";
import { entryPoints } from "../course-packages.ts";
import { memoryFlags, quickCompilerFlags } from "./child.ts";
import { sandboxFolder, versionOf } from "./folders.ts";
import { bootScript } from "./scripts.ts";

/** What a sandbox has loaded when it starts. Either kind can load any other package later. */
export type ImageKind = "small" | "full";

export const imageFolder = (): string => join(toolchainFolder(), "images");

/** Room for a small and a full image of two releases, or of two versions of Node. */
const maxKept = 4;
const making = new Map<string, Promise<void>>();

/** The full image takes longer to start, so it is for the tests that need it. */
export function kindFor({ courseFiles, testFile }: StageJob): ImageKind {
  const sources = followImports(courseFiles, [testFile]).paths.map((path) => courseFiles[path]);
  const isUsed = (name: string): boolean => sources.some((text) => text?.includes(`"${name}"`));
  return entryPoints.some(([name, { light }]) => !light && isUsed(name)) ? "full" : "small";
}

/** An image suits only the very build of Node that made it. */
function fileName(kind: ImageKind): string {
  const { size, mtimeMs } = statSync(process.execPath);
  const node = [process.version, size, Math.floor(mtimeMs)];
  return `${[kind, versionOf(sandboxFolder), ...node].join("-")}.blob`;
}

function removeOldest(folder: string): void {
  const paths = readdirSync(folder).map((name) => join(folder, name));
  const files = paths.map((path) => ({ path, ...statSync(path) }));
  files.sort((left, right) => right.mtimeMs - left.mtimeMs);
  for (const { path } of files.slice(maxKept)) rmSync(path, { force: true });
}

async function make(kind: ImageKind, folder: string, path: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const draft = `${path}.${process.pid}`;
  const build = [
    ...memoryFlags,
    ...quickCompilerFlags,
    "--no-warnings",
    "--snapshot-blob",
    draft,
    "--build-snapshot",
    bootScript,
    kind,
  ];
  try {
    await promisify(execFile)(process.execPath, build, { cwd: sandboxFolder, env: {} });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    const { stderr, message } = error as Error & { stderr?: string };
    const cause = (stderr || message).trim().split("\n").slice(-5).join("\n");
    console.error(`workshop: Tests will start slowly: Node could not preload "${kind}".\n${cause}`);
  }
  removeOldest(folder);
}

/**
 * The path of a start-up image, which is made the first time that it is needed. Where none can
 * be kept, as on a read-only disk, sandboxes start without one.
 */
export async function provideImage(
  kind: ImageKind,
  folder = imageFolder(),
): Promise<string | undefined> {
  const path = join(folder, fileName(kind));
  if (existsSync(path)) return path;
  if (!making.has(path))
    making.set(
      path,
      make(kind, folder, path).catch(() => undefined),
    );
  await making.get(path);
  return existsSync(path) ? path : undefined;
}
