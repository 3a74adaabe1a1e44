import type { Files } from "../course/course.ts";
import { isTestPath, machineryFolder } from "../course/layout.ts";
import { whyUnavailable } from "./unavailable.ts";

/** Loaders by import name, such as "zod" or "node:crypto". A name that ends in "/*" is a whole folder's. */
export type Packages = Record<string, (specifier: string) => Promise<object>>;

export interface ImportScope {
  files: Files;
  packages: Packages;
  /** Packages that only test code may import. */
  testPackages?: Packages;
}

export type Resolution =
  /** With `raw`, the import asks for the file's text. */
  | { file: string; raw: boolean }
  | { name: string; load: () => Promise<object> }
  | { problem: string };

function joinPath(importer: string, specifier: string): string {
  const segments = importer.split("/").slice(0, -1);
  for (const segment of specifier.split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}

/** Vite's, in its order. */
const endings = [".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json"];

function candidatesFor(path: string, isFolder: boolean): string[] {
  const inFolder = endings.map((ending) => `${path}/index${ending}`);
  if (isFolder) return inFolder;
  const typed = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
  return [path, ...typed, ...endings.map((ending) => path + ending), ...inFolder];
}

function isOpenToSource(path: string): boolean {
  return path.startsWith("src/") || (path.startsWith(machineryFolder) && !isTestPath(path));
}

/** Whether an import names a file of the workspace, rather than a package. */
export function namesFile(specifier: string): boolean {
  return /^(\.\.?(\/|$)|\/)/.test(specifier) || specifier.startsWith(`#${machineryFolder}`);
}

function resolveFile(files: Files, importer: string, specifier: string): Resolution {
  const [target = "", query] = specifier.split("?", 2);
  const path = joinPath(target.startsWith(".") ? importer : "", target.replace(/^#/, ""));
  if (importer.startsWith("src/") && !isOpenToSource(`${path}/`)) {
    const reason = "Only src/ is handed in, and the code under test may not read its tests.";
    return { problem: `${importer} imports "${specifier}", which is outside src/. ${reason}` };
  }
  const candidates = candidatesFor(path, /(^|\/)\.{0,2}$/.test(target));
  const file = candidates.find((candidate) => Object.hasOwn(files, candidate));
  if (file !== undefined) return { file, raw: query === "raw" };

  const lowerCase = candidates.map((candidate) => candidate.toLowerCase());
  const lookalike = Object.keys(files).find((name) => lowerCase.includes(name.toLowerCase()));
  const fix = lookalike
    ? `There is ${lookalike}: make the upper and lower case match.`
    : "Add the file, or correct the import.";
  return { problem: `${path} is missing, and ${importer} imports it. ${fix}` };
}

export function resolveImport(scope: ImportScope, importer: string, specifier: string): Resolution {
  if (namesFile(specifier)) return resolveFile(scope.files, importer, specifier);

  const packages = { ...scope.packages, ...(isTestPath(importer) && scope.testPackages) };
  const name = [specifier, `node:${specifier}`, specifier.replace(/[^/]+$/, "*")].find((key) =>
    Object.hasOwn(packages, key),
  );
  if (name) return { name, load: () => packages[name]!(specifier) };
  const reason = whyUnavailable(specifier, Object.keys(packages));
  return { problem: `${importer} imports "${specifier}", which is not available here. ${reason}` };
}
