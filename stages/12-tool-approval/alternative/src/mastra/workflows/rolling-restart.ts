import {
  type AnyWorkflow,
  createStep,
  createWorkflow,
} from "@mastra/core/workflows";
import { z } from "zod";
import type { Fleet } from "../../oncall/fleet.ts";

export function createRollingRestart(fleet: Fleet): AnyWorkflow {
  const list = z.object({
    services: z.enum(fleet.services).array().nonempty(),
  });
  const gate = createStep({
    id: "gate",
    inputSchema: list,
    outputSchema: z.string().array(),
    resumeSchema: z.object({ approved: z.boolean() }),
    async execute({ inputData, resumeData, suspend }) {
      if (resumeData === undefined) return suspend(inputData);
      return resumeData.approved ? inputData.services : [];
    },
  });
  const restart = createStep({
    id: "restart",
    inputSchema: z.string(),
    outputSchema: z.string(),
    execute: ({ inputData }) => fleet.restart(inputData).then(() => inputData),
  });
  return createWorkflow({
    id: "roll",
    description: "Restarts many services.",
    inputSchema: list,
    outputSchema: z.object({ restarted: z.string().array() }),
  })
    .then(gate)
    .foreach(restart)
    .map(async ({ inputData }) => ({ restarted: inputData }))
    .commit();
}
