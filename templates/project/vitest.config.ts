import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    env: { MASTRA_TELEMETRY_DISABLED: "1", MASTRA_OFFLINE: "1" },
    testTimeout: 30_000,
  },
});
