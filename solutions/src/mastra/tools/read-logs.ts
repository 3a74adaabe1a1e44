import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Fleet } from "../../oncall/fleet.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that takes `{ service }`, and gives the model that service's log. */
export function createReadLogs(fleet: Fleet): ServiceTool {
  return createTool({
    id: "readLogs",
    description:
      "Reads one service's log, oldest line first. Use it before you say what is wrong. It changes nothing.",
    inputSchema: z.object({ service: z.enum(fleet.services) }),
    execute: async ({ service }) => ({ lines: await fleet.readLogs(service) }),
  });
}
