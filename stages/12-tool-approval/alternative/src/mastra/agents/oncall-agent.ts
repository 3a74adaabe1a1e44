import { Agent } from "@mastra/core/agent";
import type { OncallParts } from "../../oncall/types.ts";
import { onlyPeopleResume } from "../processors/only-people-resume.ts";
import { createReadLogs } from "../tools/read-logs.ts";
import { createRestartService } from "../tools/restart-service.ts";
import { createRollingRestart } from "../workflows/rolling-restart.ts";

export const createOncallAgent = (parts: OncallParts): Agent =>
  new Agent({
    id: "oncall",
    name: "Night owl",
    instructions: () => ["Look at the log first.", "Be brief."],
    model: parts.model,
    tools: () => ({
      restartService: createRestartService(parts.fleet),
      readLogs: createReadLogs(parts.fleet),
    }),
    workflows: { rollingRestart: createRollingRestart(parts.fleet) },
    outputProcessors: [onlyPeopleResume],
    defaultOptions: () => ({ maxSteps: 4 }),
    errorProcessorDefaults: false,
  });
