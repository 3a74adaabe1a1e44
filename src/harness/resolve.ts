import type { Files } from "../course/course.ts";

/** Loaders by import name, such as "zod" or "node:crypto". */
export type Packages = Record<string, () => Promise<object>>;

export interface ImportScope {
  files: Files;
  packages: Packages;
  /** Packages that only files under tests/ may import. */
  testPackages?: Packages;
}

export type Resolution = { file: string } | { load: () => Promise<object> } | { problem: string };

function joinPath(importer: string, specifier: string): string {
  const segments = importer.split("/").slice(0, -1);
  for (const segment of specifier.split("/")) {
    if (segment === ".." && segments.length > 0 && segments.at(-1) !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}

function resolveFile(files: Files, importer: string, specifier: string): Resolution {
  const path = joinPath(importer, specifier);
  if (importer.startsWith("src/") && !`${path}/`.startsWith("src/")) {
    return { problem: `${importer} imports "${specifier}", which is outside src/.` };
  }
  const endings = ["", ".ts", ".mts", ".js", ".mjs", ".json", "/index.ts", "/index.js"];
  const candidates = [...endings.map((end) => path + end), path.replace(/\.(m?)js$/, ".$1ts")];
  const file = candidates.find((candidate) => Object.hasOwn(files, candidate));
  if (file !== undefined) return { file };

  const lowerCase = candidates.map((candidate) => candidate.toLowerCase());
  const lookalike = Object.keys(files).find((name) => lowerCase.includes(name.toLowerCase()));
  const fix = lookalike
    ? `There is ${lookalike}: make the upper and lower case match.`
    : "Add the file, or correct the import.";
  return { problem: `${path} is missing, and ${importer} imports it. ${fix}` };
}

export function resolveImport(scope: ImportScope, importer: string, specifier: string): Resolution {
  if (/^\.\.?(\/|$)/.test(specifier)) return resolveFile(scope.files, importer, specifier);

  const packages = { ...scope.packages, ...(importer.startsWith("tests/") && scope.testPackages) };
  const name = [specifier, `node:${specifier}`].find((key) => Object.hasOwn(packages, key));
  const load = name && packages[name];
  if (load) return { load };
  return {
    problem:
      `${importer} imports "${specifier}", which is not available here. ` +
      `You can import your own files under src/, and: ${Object.keys(packages).join(", ")}.`,
  };
}
