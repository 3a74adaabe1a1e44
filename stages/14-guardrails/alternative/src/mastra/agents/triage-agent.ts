import { Agent } from "@mastra/core/agent";
import type { TriageOptions } from "../../oncall/triage-types.ts";
import * as guards from "../processors/guards.ts";
import { createReadLogs } from "../tools/read-logs.ts";
import { createRestartService } from "../tools/restart-service.ts";
import { trackerTools } from "../tools/tracker.ts";

export function createTriageAgent(options: TriageOptions): Agent {
  const own = {
    restartService: createRestartService(options.fleet),
    readLogs: createReadLogs(options.fleet),
  };
  return new Agent({
    id: "night-shift",
    name: "Night shift",
    instructions: ["Find out what is wrong.", "Quote your sources."],
    model: options.model,
    tools: () =>
      trackerTools(options.tracker).then((theirs) => ({ ...theirs, ...own })),
    inputProcessors: () => [guards.createInputGuard()],
    outputProcessors: () => [guards.createOutputGuard()],
  });
}
