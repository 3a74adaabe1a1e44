import {
  type AnyWorkflow,
  createStep,
  createWorkflow,
} from "@mastra/core/workflows";
import { z } from "zod";
import type { Fleet } from "../../oncall/fleet.ts";

/** Takes `{ services }`, waits for one decision, then restarts them in turn. */
export function createRollingRestart(fleet: Fleet): AnyWorkflow {
  const inputSchema = z.object({
    services: z.array(z.enum(fleet.services)).min(1),
  });
  const outputSchema = z.object({ restarted: z.array(z.string()) });

  const restartInTurn = createStep({
    id: "restart-in-turn",
    inputSchema,
    outputSchema,
    suspendSchema: inputSchema,
    resumeSchema: z.object({ approved: z.boolean() }),
    execute: async ({ inputData: { services }, resumeData, suspend }) => {
      if (!resumeData) return suspend({ services });
      if (!resumeData.approved) return { restarted: [] };
      for (const service of services) await fleet.restart(service);
      return { restarted: services };
    },
  });

  return createWorkflow({
    id: "rolling-restart",
    description:
      "Restarts several services, one at a time, in the order given. Use it for two or more. A person approves the whole list, or nothing is restarted.",
    inputSchema,
    outputSchema,
  })
    .then(restartInTurn)
    .commit();
}
