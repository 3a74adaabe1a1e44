// Most tests reach most of the engine, so all those related to a file would take as long as a full run.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";

const testsForEachFile = 3;

const stem = (path: string): string => posix.basename(path).replace(/\..*/, "");

function filesUsedBy(root: string, file: string): string[] {
  const text = readFileSync(join(root, file), "utf8");
  const imported = ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => {
    if (fileName.startsWith("#engine/")) return `src/for-site/${stem(fileName)}.ts`;
    return fileName.startsWith(".") ? posix.join(posix.dirname(file), fileName) : [];
  });
  // A command's tests start it as a process, and import none of it.
  const commands = file.startsWith("tests/cli/") ? [...text.matchAll(/\[\s*"([a-z-]+)"/g)] : [];
  return [...imported, ...commands.map(([, name]) => `src/cli/${name}.ts`)];
}

/** For each file, the few tests of those projects that are the fewest imports away from it. */
export function nearestTests(root: string, files: string[], projects: string[]): string[] {
  const sources = globSync("{bin,scripts,site,solutions,src,tests}/**/*.{js,ts,tsx}", {
    cwd: root,
    ignore: ["**/node_modules", "tests/fixtures"],
  });
  const uses = sources.sort().map((path) => ({ path, used: filesUsedBy(root, path) }));
  const isTest = (path: string): boolean =>
    path.endsWith(".test.ts") && projects.some((name) => path.startsWith(`tests/${name}/`));

  return files.flatMap((file) => {
    const reached = new Set([file]);
    for (let ring = [file]; ring.length > 0;) {
      const tests = ring.filter(isTest);
      if (tests.length > 0) {
        const namesakes = tests.filter((test) => stem(test) === stem(file));
        return [...new Set([...namesakes, ...tests])].slice(0, testsForEachFile);
      }
      ring = uses
        .filter(({ path, used }) => !reached.has(path) && used.some((one) => reached.has(one)))
        .map(({ path }) => path);
      for (const path of ring) reached.add(path);
    }
    return [];
  });
}
