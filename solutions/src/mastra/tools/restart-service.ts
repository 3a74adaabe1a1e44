import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Fleet } from "../../oncall/fleet.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that takes `{ service }`, and restarts it once a person has approved. */
export function createRestartService(fleet: Fleet): ServiceTool {
  return createTool({
    id: "restartService",
    description:
      "Restarts one service, which drops its requests in flight. Use it when asked to, or when the log shows that the service is stuck. A person approves each call.",
    inputSchema: z.object({ service: z.enum(fleet.services) }),
    requireApproval: true,
    execute: async ({ service }) => {
      await fleet.restart(service);
      return { restarted: service };
    },
  });
}
