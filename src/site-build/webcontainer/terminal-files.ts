// What a container needs beyond the workspace, so that npm and Vitest work with no native addon.
import type { Course, Files } from "../../course/course.ts";
import {
  type LockedPackage,
  lockfileText,
  pruneLockfile,
  testedPackages,
} from "../../course/lockfile.ts";
import { packageRoot } from "../../course/package-root.ts";

const libsqlFolder = ".workshop/libsql";

const toJson = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

async function bundleLibsql(): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: ["src/hosts/webcontainer/libsql.ts"],
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    target: "node22",
    write: false,
    logLevel: "error",
  });
  return outputFiles[0]!.text;
}

/**
 * npm takes a container for x64, and so would skip each tool's WebAssembly build. Vite's bundler
 * would then download its own at every start, outside the lockfile.
 */
function installableAnywhere({ cpu, ...entry }: LockedPackage): LockedPackage {
  return cpu?.join() === "wasm32" ? entry : { ...entry, cpu };
}

/** They go on top of the workspace's own files. */
export async function terminalFiles({ given }: Pick<Course, "given">): Promise<Files> {
  const own = JSON.parse(given["package.json"] ?? "{}");
  const dependencies = { ...own.dependencies, libsql: `file:${libsqlFolder}` };
  const { name, devDependencies } = own;

  // With the real one's version, it also serves the packages that ask for libSQL.
  const libsql = { name: "libsql", version: testedPackages["node_modules/libsql"]?.version };
  const needed = pruneLockfile({
    ...testedPackages,
    "": { name, dependencies, devDependencies },
    "node_modules/libsql": { resolved: libsqlFolder, link: true },
  });
  const packages = Object.fromEntries(
    Object.entries({ ...needed, [libsqlFolder]: libsql }).map(([folder, entry]) => [
      folder,
      installableAnywhere(entry),
    ]),
  );

  return {
    "package.json": toJson({ ...own, dependencies }),
    "package-lock.json": lockfileText(packages),
    [`${libsqlFolder}/package.json`]: toJson({ ...libsql, type: "module", exports: "./index.js" }),
    [`${libsqlFolder}/index.js`]: await bundleLibsql(),
  };
}
