import type { Agent } from "@mastra/core/agent";
import type { Model } from "../../model.ts";
import { createEngineModels, type EngineModels } from "../../oncall/engines.ts";
import { createFleet, type Fleet } from "../../oncall/fleet.ts";
import type { Settings } from "../../settings.ts";

export interface LeadOptions {
  model: Model;
  investigator: Agent;
  writer: Agent;
  /** The most model calls that all three may make for one question. */
  budget: number;
}

/** The supervisor. It has two sub-agents, and no tools of its own. */
export function createLead(options: LeadOptions): Agent {
  // TODO(task 2): an agent whose sub-agents see only the prompt that it writes.
  // TODO(task 3): keep each question within the budget. See ../../oncall/budget.ts.
  throw new Error("Not implemented: createLead");
}

/** The lead and its sub-agents, with the investigator on the engine that the settings name. */
export function createTeam(
  settings: Settings,
  fleet: Fleet = createFleet(),
  models: EngineModels = createEngineModels(settings),
): Agent {
  // TODO(task 4): read settings.INVESTIGATOR_ENGINE, and put the three together.
  throw new Error("Not implemented: createTeam");
}
