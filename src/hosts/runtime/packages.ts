import loaders from "workshop:package-loaders";
import type { Packages } from "../../harness/resolve.ts";
import { type CoursePackage, entryPoints } from "../course-packages.ts";
import { nodeModules } from "./node/modules.ts";

async function loadPackage(
  specifier: string,
  { light, needsSqlite }: CoursePackage,
): Promise<object> {
  if (!light) await import("./web-platform.ts");
  const sqlite = needsSqlite && import("./sqlite/engine.ts").then((it) => it.startSqlite());
  return (await Promise.all([loaders[specifier]!(), sqlite]))[0];
}

/** The file "zh-CN.js" holds the locale `zhCN`. */
async function zodLocale(specifier: string): Promise<object> {
  const name = specifier.replace(/^.*\/|-|\.js$/g, "");
  return { default: Reflect.get(await import("zod/v4/locales"), name) };
}

/** What workspace code can import. Each is fetched only when some file asks for it. */
export const packages: Packages = {
  ...nodeModules,
  ...Object.fromEntries(entryPoints.map(([name, found]) => [name, () => loadPackage(name, found)])),
  "zod/v4/locales/*": zodLocale,
};

let folders = 0;

/** Just enough for a test to name a database file. The files live in the sandbox's memory. */
export const testPackages: Packages = {
  "node:fs": async () => ({
    mkdtempSync: (prefix: string) => prefix + ++folders,
    rmSync: () => undefined,
  }),
};
