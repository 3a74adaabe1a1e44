import { existsSync, readFileSync } from "node:fs";
import { cp, mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import type { CompilerOptions } from "typescript";
import { packageRoot } from "../course/package-root.ts";
import { hashJson } from "../grading/hash.ts";
import { entryPoints } from "../hosts/course-packages.ts";
import { type Build, writeText } from "./build.ts";
import { compilerSource } from "../grading/typescript.ts";
import { refuseEe } from "./mastra-ee.ts";

/** "@build/types.json": what the editor's TypeScript loads. Paths are relative to the base. */
export interface TypesIndex {
  compilerPath: string;
  options: CompilerOptions;
  /** Each path holds `Files`. An empty `neededBy` means that every file needs them. */
  packs: { path: string; neededBy: string[] }[];
  /** Each holds a `CommentVolume`, by its number. */
  commentPaths: string[];
}

const cacheFolder = join(packageRoot, "dist", "types");

/** An installed package has no lockfile, and its package.json pins every version. */
const inputs = [
  "package.json",
  "package-lock.json",
  "src/hosts/course-packages.ts",
  "src/site-build/comment-marks.ts",
  "src/grading/typescript.ts",
  "src/site-build/declarations.ts",
  "src/site-build/mastra-ee.ts",
  "src/site-build/slim-declarations.ts",
  "src/site-build/types.ts",
  "src/site-build/unreached.ts",
  "src/site-build/variances.ts",
];

function read(path: string): string {
  return existsSync(join(packageRoot, path)) ? readFileSync(join(packageRoot, path), "utf8") : "";
}

/** Bundled here, once, because Vite would minify its 9 MB again in every build. */
async function bundleCompiler(): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: ["typescript"],
    plugins: [
      {
        name: "variances",
        setup: ({ onLoad }) =>
          onLoad({ filter: /typescript\.js$/ }, () => ({ contents: compilerSource() })),
      },
    ],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0]!.text;
}

async function writeTypes(folder: string, tsconfig: string): Promise<void> {
  // Named by content, so that a new release makes nobody download the same types again.
  async function publish(name: string, extension: string, text: string): Promise<string> {
    const path = `types/${name}.${hashJson(text).slice(0, 12)}.${extension}`;
    await writeText(join(folder, path), text);
    return path;
  }

  const { collectDeclarations } = await import("./declarations.ts");
  const { options, packs, comments } = collectDeclarations(tsconfig, [
    ...entryPoints.map(([name]) => name),
    "vitest",
  ]);
  refuseEe(
    "The editor's types",
    packs.flatMap(({ files }) => Object.keys(files)),
  );
  const index: TypesIndex = {
    compilerPath: await publish("typescript", "js", await bundleCompiler()),
    options,
    packs: await Promise.all(
      packs.map(async ({ neededBy, files }) => ({
        path: await publish("declarations", "json", JSON.stringify(files)),
        neededBy,
      })),
    ),
    commentPaths: await Promise.all(
      comments.map((volume) => publish("comments", "json", JSON.stringify(volume))),
    ),
  };
  await writeText(join(folder, "types.json"), JSON.stringify(index));
}

/** Adds the compiler and the packages' declarations, collecting them only if they are new. */
export async function copyTypes({ course, work }: Build): Promise<void> {
  const tsconfig = course.given["tsconfig.json"] ?? "{}";
  const cached = join(cacheFolder, hashJson([tsconfig, inputs.map(read)]).slice(0, 12));
  if (!existsSync(cached)) {
    const draft = join(work, "types");
    await writeTypes(draft, tsconfig);
    await mkdir(cacheFolder, { recursive: true });
    await rename(draft, cached).catch((error: unknown) => {
      // Another build may have got there first.
      if (!existsSync(cached)) throw error;
    });
  }
  await cp(join(cached, "types"), join(work, "public", "types"), { recursive: true });
  await cp(join(cached, "types.json"), join(work, "types.json"));
}
