import { createOpenAI } from "@ai-sdk/openai";
import { type Model, STAND_IN_API_KEY, STAND_IN_URL } from "./index.ts";
import { eventStream } from "./stream.ts";

const event = (delta: object, finish_reason?: string): string =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}`;

/** A model that streams its reply cut exactly so. Each request takes the next reply. */
export function modelInPieces(...replies: string[][]): Model {
  return createOpenAI({
    apiKey: STAND_IN_API_KEY,
    baseURL: STAND_IN_URL,
    fetch: async () =>
      eventStream([
        ...(replies.shift() ?? []).map((content) => event({ content })),
        event({}, "stop"),
        "data: [DONE]",
      ]),
  }).chat("in-pieces");
}
