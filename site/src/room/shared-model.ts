// A learner's end of the model that the instructor shares.
import release from "@build/release.json";
import type { ModelSource } from "#engine/models";
import { roomPaths, tidyCode, timing } from "#engine/room";
import { siteUrl } from "../lib/urls.ts";

/** The code is no key: it is on the board, and stops working when the server does. */
const storageKey = `workshop:${release.courseId}:room-code:v1`;
let accepted = "";

/** The last code that the room took, so that it is typed once and not on every stage. */
export function lastCode(): string {
  try {
    return localStorage.getItem(storageKey) ?? accepted;
  } catch {
    return accepted;
  }
}

function remember(code: string): void {
  accepted = code;
  try {
    localStorage.setItem(storageKey, code);
  } catch {
    // With storage blocked, it lasts for this page.
  }
}

const silent = "The room is not answering. Check the Wi-Fi, or ask your instructor.";

/** Asks which models the code opens. What it throws is for the learner to read. */
export async function sharedModel(typed: string): Promise<ModelSource> {
  const code = tidyCode(typed);
  const address = new URL(siteUrl(roomPaths.model), location.href).href;

  function send(url: string, init: RequestInit): Promise<Response> {
    const headers = new Headers(init.headers);
    headers.set("Authorization", `Bearer ${code}`);
    return fetch(url, { ...init, headers }).catch((cause: unknown) => {
      throw new Error(silent, { cause });
    });
  }

  const reply = await send(`${address}/models`, {
    signal: AbortSignal.timeout(timing.heartbeatMs),
  });
  const { data, error } = (await reply.json().catch(() => ({}))) as {
    data?: { id: string }[];
    error?: { message: string };
  };
  if (!data) throw new Error(error?.message ?? silent);
  remember(code);
  return { name: "the room", address, models: data.map(({ id }) => id), fetch: send };
}
