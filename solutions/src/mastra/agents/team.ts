import { Agent, type DelegationConfig } from "@mastra/core/agent";
import type { Model } from "../../model.ts";
import {
  DELEGATION_STEPS,
  LEAD_STEPS,
  TEAM_BUDGET,
} from "../../oncall/budget.ts";
import {
  createEngineModels,
  type EngineModels,
  ENGINES,
} from "../../oncall/engines.ts";
import { createFleet, type Fleet } from "../../oncall/fleet.ts";
import type { Settings } from "../../settings.ts";
import { createInvestigator, createWriter } from "./specialists.ts";

export interface LeadOptions {
  model: Model;
  investigator: Agent;
  writer: Agent;
  /** The most model calls that all three may make for one question. */
  budget: number;
}

/** The rules for one question. Steps are paid for up front, so none is spent twice. */
function delegationRules(budget: number): DelegationConfig {
  let left = budget - LEAD_STEPS;
  return {
    messageFilter: () => [],
    onDelegationStart() {
      if (left < DELEGATION_STEPS) {
        return { proceed: false, rejectionReason: "The budget is spent." };
      }
      left -= DELEGATION_STEPS;
      return { modifiedMaxSteps: DELEGATION_STEPS };
    },
  };
}

/** The supervisor. It has two sub-agents, and no tools of its own. */
export function createLead({
  model,
  investigator,
  writer,
  budget,
}: LeadOptions): Agent {
  if (!Number.isInteger(budget) || budget < LEAD_STEPS) {
    throw new Error(`A budget is a whole number, ${LEAD_STEPS} or more.`);
  }
  return new Agent({
    id: "lead",
    name: "On-call lead",
    instructions:
      "You help whoever is on call. Ask the investigator what is wrong. Ask the writer only when a status note is wanted, and give it no names or log lines. If a delegation fails or is refused, say so.",
    model,
    agents: { investigator, writer },
    defaultOptions: () => ({
      maxSteps: LEAD_STEPS,
      delegation: delegationRules(budget),
    }),
  });
}

/** The lead and its sub-agents, with the investigator on the engine that the settings name. */
export function createTeam(
  settings: Settings,
  fleet: Fleet = createFleet(),
  models: EngineModels = createEngineModels(settings),
): Agent {
  const wanted = settings.INVESTIGATOR_ENGINE || "mastra";
  const engine = ENGINES.find((name) => name === wanted);
  if (!engine) throw new Error("Set INVESTIGATOR_ENGINE to mastra or openai.");

  return createLead({
    model: models.mastra(),
    investigator: createInvestigator(engine, fleet, models),
    writer: createWriter(models.mastra()),
    budget: TEAM_BUDGET,
  });
}
