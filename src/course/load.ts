import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { type Course, type Files, listStages } from "./course.ts";
import { isTestPath } from "./layout.ts";
import { lockfileFor } from "./lockfile.ts";
import { parseManifest } from "./manifest.ts";
import { trapBookSchema } from "./traps.ts";
import { UserError } from "./user-error.ts";

/** What running a workspace leaves behind in it. */
const leftover = /^(node_modules|\.git|\.mastra|\.workshop|\.env|\.DS_Store|out|.*\.db(-\w+)?)$/;

/** Every file below a folder, as sorted relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !leftover.test(name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    )
    .sort();
}

export function readCourseFile(root: string, path: string): string {
  if (!existsSync(join(root, path))) {
    throw new UserError(`${path} is missing from ${root}. Add it, or correct course.json.`);
  }
  return new TextDecoder().decode(readFileSync(join(root, path))).replaceAll("\r\n", "\n");
}

export function readYaml<Data>(root: string, path: string, schema: z.ZodType<Data>): Data {
  const text = readCourseFile(root, path);
  try {
    return schema.parse(parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message;
    throw new UserError(`${path} has mistakes:\n${cause}`);
  }
}

export function loadCourse(root: string): Course {
  const manifest = parseManifest(readCourseFile(root, "course.json"));
  const stages = listStages(manifest);
  const read = (folder: string, paths: string[]): Files =>
    Object.fromEntries(paths.map((path) => [path, readCourseFile(root, folder + path)]));

  const owned = stages.flatMap(({ files }) => files);
  const finished = [...manifest.given, ...stages.flatMap((stage) => stage.given)]
    .flatMap((entry) =>
      entry.endsWith("/")
        ? listFiles(join(root, "solutions", entry)).map((path) => entry + path)
        : [entry],
    )
    .filter((path) => !owned.includes(path));
  const tests = listFiles(join(root, "tests/stages")).map((path) => `tests/stages/${path}`);
  const given = read(
    "solutions/",
    finished.filter((path) => !isTestPath(path)),
  );

  return {
    manifest,
    stages,
    given,
    tests: {
      ...read("", [...stages.map(({ testFile }) => testFile), ...tests]),
      ...read("solutions/", finished.filter(isTestPath)),
    },
    starters: Object.assign({}, ...stages.map((s) => read(`stages/${s.id}/starter/`, s.files))),
    solutions: read("solutions/", owned),
    lockfile: lockfileFor(given["package.json"] ?? "{}"),
    ...(manifest.traps && { traps: readYaml(root, manifest.traps, trapBookSchema) }),
  };
}
