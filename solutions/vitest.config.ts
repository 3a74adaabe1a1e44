import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    setupFiles: ["workshop/no-telemetry.ts"],
    // Loading Mastra and making its tables can take a while on a busy laptop.
    testTimeout: 30_000,
    hookTimeout: 30_000,
  },
});
