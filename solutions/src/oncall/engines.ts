import type { Model as SdkModel } from "@openai/agents";
import { DEFAULT_MODELS } from "../default-models.ts";
import type { Model } from "../model.ts";
import { createServices, type ServiceOptions } from "../services.ts";
import {
  isOn,
  isRouted,
  readModelAccess,
  readModelLimits,
  readModelNames,
  type Settings,
  SettingsError,
} from "../settings.ts";
import { createSdkModel } from "./sdk-model.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import {
  createOpenAIStandIn,
  STAND_IN_API_KEY,
  STAND_IN_URL,
} from "#workshop/stand-ins/openai/index.ts";

/** What can run an agent's loop: Mastra itself, or the OpenAI Agents SDK. */
export const ENGINES = ["mastra", "openai"] as const;
export type Engine = (typeof ENGINES)[number];

/** One model, in the form that each engine takes. Ask only for the one that you use. */
export interface EngineModels {
  mastra(): Model;
  openai(): SdkModel;
}

function sdkModel(settings: Settings, options: ServiceOptions): SdkModel {
  const limits = readModelLimits(settings);
  if (!isOn(settings, "LIVE_MODEL")) {
    const standIn =
      options.standIns?.openai ??
      createOpenAIStandIn({ respond: offlineModel });
    return createSdkModel({
      ...limits,
      name: DEFAULT_MODELS.strong,
      baseURL: STAND_IN_URL,
      apiKey: STAND_IN_API_KEY,
      fetch: standIn.fetch,
    });
  }
  const name = readModelNames(settings).strong;
  if (isRouted(name, settings)) {
    throw new SettingsError(
      "The OpenAI Agents SDK cannot use a model named as provider/model. Set OPENAI_BASE_URL to the provider's address, and STRONG_MODEL to the model's own name.",
    );
  }
  const access = { ...readModelAccess(settings), ...limits, name };
  return createSdkModel({ ...access, fetch: options.fetch ?? fetch });
}

/** The strong model that the settings name. It is offline until LIVE_MODEL is true. */
export function createEngineModels(
  settings: Settings,
  options: ServiceOptions = {},
): EngineModels {
  return {
    mastra: () => createServices(settings, options).models.strong,
    openai: () => sdkModel(settings, options),
  };
}
