import { portabilityProblem } from "../workbench/helper-path.ts";

/** What runs in the page, and can be added, renamed and deleted. The rest is the project's set-up. */
export const isCode = (path: string): boolean => /^(src|tests)\//.test(path);

/** As in the project's vitest.config.ts. */
export const isTestFile = (path: string): boolean => /^tests\/.*\.test\.ts$/.test(path);

/** Why `path` cannot name a new file of the project, if it cannot. */
export function projectPathProblem(path: string, taken: string[]): string | undefined {
  if (!isCode(path)) return "Start the path with src/ or tests/.";
  if (!/\.(ts|js|json|md|txt)$/.test(path))
    return "End the name with .ts, .js, .json, .md or .txt.";
  if (/\.(test|spec)\.[jt]s$/.test(path) && !isTestFile(path)) {
    return "A test runs only if it is in tests/, and its name ends with .test.ts.";
  }
  return portabilityProblem(path, taken);
}
