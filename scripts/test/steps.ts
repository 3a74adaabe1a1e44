export interface Step {
  /** What must be installed or built first. Each includes those before it. */
  needs: "packages" | "engine" | "site";
  /** Arguments for Node, before any that choose what to check. */
  command: string[];
  /** Such steps take turns beside the others, to use the time in which those wait. */
  inBackground?: boolean;
}

const vitest = (project: string, needs: Step["needs"]): Step => ({
  needs,
  command: ["node_modules/vitest/vitest.mjs", "run", `--project=${project}`],
});

const onSource = (...command: string[]): Step => ({ needs: "packages", command });

const allSteps = {
  format: onSource("node_modules/prettier/bin/prettier.cjs", "--check", "--ignore-unknown"),
  lint: onSource("node_modules/eslint/bin/eslint.js", "--max-warnings=0", "--no-warn-ignored"),
  types: onSource("node_modules/typescript/bin/tsc"),
  "site-types": onSource(
    "node_modules/astro/bin/astro.mjs",
    "check",
    "--root=site",
    "--minimumSeverity=warning",
  ),
  unit: vitest("unit", "engine"),
  course: { needs: "engine", command: ["bin/workshop.js", "check"], inBackground: true },
  cli: vitest("cli", "engine"),
  integration: vitest("integration", "engine"),
  browser: vitest("browser", "site"),
  linux: { ...vitest("linux", "site"), inBackground: true },
  release: { ...vitest("release", "site"), inBackground: true },
} satisfies Record<string, Step>;

export type StepName = keyof typeof allSteps;

export const steps: Record<StepName, Step> = allSteps;

export const stepNames = Object.keys(steps) as StepName[];

export const isStepName = (word: string): word is StepName => Object.hasOwn(steps, word);
