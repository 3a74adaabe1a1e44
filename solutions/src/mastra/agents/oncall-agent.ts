import { Agent } from "@mastra/core/agent";
import type { OncallParts } from "../../oncall/types.ts";
import { onlyPeopleResume } from "../processors/only-people-resume.ts";
import { createReadLogs } from "../tools/read-logs.ts";
import { createRestartService } from "../tools/restart-service.ts";
import { createRollingRestart } from "../workflows/rolling-restart.ts";

const instructions = `You help the engineer who is on call, and who may be half asleep.
Read a service's log before you say what is wrong, and quote the line that shows it.
Propose a restart only when asked to, or when the log shows that the service is stuck.
If a restart is declined or fails, say so, and do not ask again.
Answer in at most three sentences. If the log does not tell you, say that.`;

/** The agent "oncall", which reads logs freely and asks before any restart. */
export function createOncallAgent({ model, fleet }: OncallParts): Agent {
  return new Agent({
    id: "oncall",
    name: "On-call assistant",
    instructions,
    model,
    tools: {
      readLogs: createReadLogs(fleet),
      restartService: createRestartService(fleet),
    },
    workflows: { rollingRestart: createRollingRestart(fleet) },
    outputProcessors: [onlyPeopleResume],
    defaultOptions: { maxSteps: 4 },
    errorProcessorDefaults: false,
  });
}
