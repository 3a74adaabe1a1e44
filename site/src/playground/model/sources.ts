import type { LiveChoice, LiveService, RequestData } from "#engine/playground";
import type { ModelSource } from "#engine/models";
import type { Way } from "../picker/way.ts";

export interface PickedModel {
  way: Way;
  source: ModelSource;
  model: string;
}

/** A service that is switched on. A picked model takes the place of its address and key. */
export interface Choice extends LiveChoice {
  picked?: PickedModel;
}

export function choiceFor(service: LiveService, picked: PickedModel): Choice {
  if (picked.way.byHand) {
    const enables = { BE_THE_MODEL: `${picked.source.address}/request` };
    return { service: { ...service, enables }, picked, values: {} };
  }
  const { addressSetting = "", timeoutSetting = "", modelSettings = [] } = service;
  const { address, timeoutSeconds = "" } = picked.source;
  const models = Object.fromEntries(modelSettings.map((name) => [name, picked.model]));
  const values = { ...models, [addressSetting]: address, [timeoutSetting]: String(timeoutSeconds) };
  return { service, picked, values };
}

/** Sends a request from the worker to the picked model's source, if that is where it is going. */
export function callSource(
  choices: Choice[],
  { url, method, headers, body }: RequestData,
  signal: AbortSignal,
): Promise<Response> | undefined {
  const source = choices.find(({ picked }) => picked)?.picked?.source;
  if (!source || !url.startsWith(`${source.address}/`)) return undefined;
  // Any other header would need the server's permission, and there is no key to send.
  const typeOnly = headers.filter(([name]) => name === "content-type");
  return source.fetch(url, { method, headers: typeOnly, body: body || undefined, signal });
}
