// A model of any provider that Mastra knows, named as "provider/model".
import { getProviderConfig, ModelRouterLanguageModel } from "@mastra/core/llm";
import {
  checkKey,
  readModelLimits,
  type Settings,
  SettingsError,
} from "../settings.ts";
import type { Key } from "./failure.ts";
import { guard, type Terms } from "./guard.ts";

type Call = Parameters<ModelRouterLanguageModel["doGenerate"]>[0];

class GuardedRouter extends ModelRouterLanguageModel {
  readonly #terms: Terms;

  constructor(id: `${string}/${string}`, terms: Terms) {
    super({ id, apiKey: terms.key.value });
    this.#terms = terms;
  }

  override doGenerate(call: Call) {
    return guard(call, (limited) => super.doGenerate(limited), this.#terms);
  }

  override doStream(call: Call) {
    return guard(call, (limited) => super.doStream(limited), this.#terms);
  }
}

function readKey(provider: string, settings: Settings): Key {
  const names = [getProviderConfig(provider)?.apiKeyEnvVar ?? []].flat();
  if (names.length === 0) {
    throw new SettingsError(
      "CHEAP_MODEL or STRONG_MODEL starts with a provider that Mastra does not know. Correct it, or set OPENAI_BASE_URL to the server that has the model.",
    );
  }
  const setting = names.find((name) => settings[name]?.trim());
  if (!setting) {
    throw new SettingsError(`Set ${names[0]}, the key for ${provider}.`);
  }
  checkKey(settings, setting);
  return { setting, value: settings[setting]?.trim() };
}

export function routedModel(
  id: `${string}/${string}`,
  settings: Settings,
): ModelRouterLanguageModel {
  const key = readKey(id.slice(0, id.indexOf("/")), settings);
  return new GuardedRouter(id, { ...readModelLimits(settings), key });
}
