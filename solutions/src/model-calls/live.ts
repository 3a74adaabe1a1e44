import { createOpenAI } from "@ai-sdk/openai";
import { withDefaultParameters } from "../default-models.ts";
import type { Model } from "../model.ts";
import {
  isRouted,
  OPENAI_URL,
  readModelAccess,
  readModelLimits,
  type Settings,
  SettingsError,
} from "../settings.ts";
import { compatibleModel } from "./compatible.ts";
import { OPENAI_KEY } from "./failure.ts";
import { guarded } from "./guard.ts";
import { routedModel } from "./router.ts";

/** The provider finds no events in a web page or in JSON, and would call that an empty stream. */
function insistingOnEvents(send: typeof fetch): typeof fetch {
  return async (url, init) => {
    const response = await send(url, init);
    const streams = String(init?.body).includes('"stream":true');
    const type = response.headers.get("content-type") ?? "";
    if (!streams || !response.ok || !/html|json/.test(type)) return response;
    throw Object.assign(new Error("The reply is not a stream."), {
      statusCode: response.status,
      url: String(url),
      responseBody: await response.text(),
    });
  };
}

/** The real model that `name` and the settings point to. */
export function liveModel(
  name: string,
  settings: Settings,
  send?: typeof fetch,
): Model {
  if (isRouted(name, settings)) {
    if (!send) return routedModel(name, settings);
    throw new SettingsError(
      "A model named as provider/model works only in a workspace. Here, give the provider's base URL too, and the model's own name.",
    );
  }
  const { baseURL, apiKey } = readModelAccess(settings);
  const access = {
    baseURL,
    // The provider insists on a key. A server on your own machine ignores it.
    apiKey: apiKey || "no-key",
    fetch: insistingOnEvents(send ?? fetch),
  };
  const model =
    baseURL === OPENAI_URL
      ? withDefaultParameters(createOpenAI(access).responses(name))
      : compatibleModel(name, access);
  const key = { ...OPENAI_KEY, value: apiKey };
  return guarded(model, { ...readModelLimits(settings), key });
}
