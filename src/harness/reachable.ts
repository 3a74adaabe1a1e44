import type { Files } from "../course/course.ts";
import { resolveImport } from "./resolve.ts";

/** Any string that looks like an import of a file. Finding too many costs only bytes. */
const filePath = /["'`]((?:\.\.?|#workshop)(?:\/[^"'`\n]*)?)["'`]/g;

export interface Reach {
  /** The entries, and all that they import. */
  paths: string[];
  /** Those of the paths that may import a file which is not there. */
  incomplete: string[];
}

export function followImports(files: Files, entries: string[]): Reach {
  const paths = new Set(entries);
  const incomplete = new Set<string>();
  for (const path of paths) {
    for (const [, specifier = ""] of (files[path] ?? "").matchAll(filePath)) {
      const found = resolveImport({ files, packages: {} }, path, specifier);
      if ("file" in found) paths.add(found.file);
      else incomplete.add(path);
    }
  }
  return { paths: [...paths], incomplete: [...incomplete] };
}
