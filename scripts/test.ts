// Runs every check, or the ones that are named: `npm test -- lint unit`.
import { spawnSync } from "node:child_process";
import { packageRoot } from "../src/course/package-root.ts";
import { provideChromium, provideFirefox } from "./browsers.ts";

const vitest = (project: string): string[] => [
  "node_modules/vitest/vitest.mjs",
  "run",
  `--project=${project}`,
];

/** Each is a list of arguments for Node. */
const steps: Record<string, string[]> = {
  format: ["node_modules/prettier/bin/prettier.cjs", "--check", "."],
  lint: ["node_modules/eslint/bin/eslint.js", "--max-warnings=0", "."],
  types: ["node_modules/typescript/bin/tsc"],
  "site-types": [
    "node_modules/astro/bin/astro.mjs",
    "check",
    "--root=site",
    "--minimumSeverity=warning",
  ],
  unit: vitest("unit"),
  course: ["bin/workshop.js", "check"],
  cli: vitest("cli"),
  integration: vitest("integration"),
  browser: vitest("browser"),
  release: vitest("release"),
};

const named = process.argv.slice(2);
const unknown = named.filter((name) => !(name in steps));
if (unknown.length > 0) {
  console.error(`There is no step "${unknown[0]}". Choose from: ${Object.keys(steps).join(", ")}.`);
  process.exit(2);
}
const chosen = Object.entries(steps).filter(([name]) => named.length === 0 || named.includes(name));

if (chosen.some(([name]) => name === "browser")) {
  await provideChromium();
  await provideFirefox();
}

const results = chosen.map(([name, args]) => {
  console.log(`\n── ${name} ──`);
  const startedAt = performance.now();
  const { status } = spawnSync(process.execPath, args, { cwd: packageRoot, stdio: "inherit" });
  return { name, passed: status === 0, seconds: (performance.now() - startedAt) / 1000 };
});

console.log();
for (const { name, passed, seconds } of results) {
  console.log(`${passed ? "✓" : "✗"} ${name.padEnd(12)} ${seconds.toFixed(0).padStart(4)} s`);
}
const failed = results.filter(({ passed }) => !passed).length;
console.log(`steps: ${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
