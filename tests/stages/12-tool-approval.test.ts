import { describe, expect, it } from "vitest";
import { createRestartService } from "../../src/mastra/tools/restart-service.ts";
import { createFleet } from "../../src/oncall/fleet.ts";

describe("Task 1: Write two tools", () => {
  it("asks before a restart", () => {
    expect(createRestartService(createFleet())).toHaveProperty(
      "requireApproval",
      true,
    );
  });
});
