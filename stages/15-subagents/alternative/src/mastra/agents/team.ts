import { Agent } from "@mastra/core/agent";
import * as z from "zod";
import type { Model } from "../../model.ts";
import * as limits from "../../oncall/budget.ts";
import { createEngineModels, ENGINES } from "../../oncall/engines.ts";
import { createFleet } from "../../oncall/fleet.ts";
import type { Settings } from "../../settings.ts";
import { createInvestigator, createWriter } from "./specialists.ts";

export interface LeadOptions {
  model: Model;
  investigator: Agent;
  writer: Agent;
  budget: number;
}

export function createLead({ model, budget, ...agents }: LeadOptions): Agent {
  const spare = z
    .int()
    .min(0)
    .parse(budget - limits.LEAD_STEPS);
  const attemptsByRun = new Map<string, number>();
  return new Agent({
    id: "lead",
    name: "lead",
    instructions: "Delegate, then report.",
    model,
    agents,
    defaultOptions: {
      maxSteps: limits.LEAD_STEPS,
      onFinish: ({ runId }) => void attemptsByRun.delete(runId ?? ""),
      delegation: {
        hookErrorStrategy: "throw",
        messageFilter: async () => [],
        onDelegationStart: async ({ runId }) => {
          const attempts = (attemptsByRun.get(runId) ?? 0) + 1;
          attemptsByRun.set(runId, attempts);
          return {
            proceed: attempts * limits.DELEGATION_STEPS <= spare,
            modifiedMaxSteps: limits.DELEGATION_STEPS,
          };
        },
      },
    },
  });
}

const settingsSchema = z.object({
  INVESTIGATOR_ENGINE: z.enum([...ENGINES, ""]).optional(),
});

export function createTeam(
  settings: Settings,
  fleet = createFleet(),
  models = createEngineModels(settings),
): Agent {
  const engine = settingsSchema.parse(settings).INVESTIGATOR_ENGINE || "mastra";
  const model = models.mastra();
  return createLead({
    model,
    budget: limits.TEAM_BUDGET,
    writer: createWriter(model),
    investigator: createInvestigator(engine, fleet, models),
  });
}
