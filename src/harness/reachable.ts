import type { Files } from "../course/course.ts";
import { resolveImport } from "./resolve.ts";

/** Any string that looks like an import of a file. Finding too many costs only bytes. */
const filePath = /["'`]((?:\.\.?|#workshop)(?:\/[^"'`\n]*)?)["'`]/g;

const asksForIt = /\b(from|import|require)[\s(]*$/;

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
    const text = files[path] ?? "";
    for (const { 1: specifier = "", index } of text.matchAll(filePath)) {
      const found = resolveImport({ files, packages: {} }, path, specifier);
      // Dots alone are more often punctuation, as in `join(".")`.
      const isLikely =
        specifier.includes("/") || asksForIt.test(text.slice(Math.max(0, index - 20), index));
      if ("file" in found) paths.add(found.file);
      else if (isLikely) incomplete.add(path);
    }
  }
  return { paths: [...paths], incomplete: [...incomplete] };
}
