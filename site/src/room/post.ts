import { timing } from "#engine/room";
import { siteUrl } from "../lib/urls.ts";

/** Gives nothing if the server does not answer. */
export function post(path: string, message: object): Promise<Response | undefined> {
  return fetch(siteUrl(path), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(message),
    signal: AbortSignal.timeout(timing.heartbeatMs),
  }).catch(() => undefined);
}
