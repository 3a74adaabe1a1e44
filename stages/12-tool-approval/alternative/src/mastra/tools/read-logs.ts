import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Fleet } from "../../oncall/fleet.ts";

export const createReadLogs = (fleet: Fleet) =>
  createTool({
    id: "readLogs",
    description: "Fetches a log.",
    inputSchema: z.object({
      service: z.enum(fleet.services.toSorted()).describe("Whose log"),
    }),
    outputSchema: z.object({ lines: z.string().array() }),
    execute: (input) =>
      fleet.readLogs(input.service).then((lines) => ({ lines })),
  });
