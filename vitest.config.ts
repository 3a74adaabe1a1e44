import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./tests/support/longest-first.ts";

const solutions = fileURLToPath(new URL("solutions/", import.meta.url));
const slow = { testTimeout: 360_000, hookTimeout: 360_000 };

export default defineConfig({
  test: {
    // Many tests mostly wait, so two run at once even on two cores.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: LongestFirst },
    env: { MASTRA_TELEMETRY_DISABLED: "1", MASTRA_OFFLINE: "1" },
    projects: [
      {
        // Stage tests are written for a workspace, where src/ is the learner's code.
        resolve: {
          alias: [
            { find: /^(\.\.\/)+src\//, replacement: `${solutions}src/` },
            { find: /^#workshop\//, replacement: `${solutions}workshop/` },
          ],
        },
        test: { name: "stages", include: ["tests/stages/*.test.ts"], ...slow },
      },
      ...["unit", "cli", "integration", "browser", "linux", "release"].map((name) => ({
        test: { name, include: [`tests/${name}/**/*.test.ts`], ...slow },
      })),
    ],
  },
});
