import { createOpenAI } from "@ai-sdk/openai";
import { type Model, STAND_IN_API_KEY, STAND_IN_URL } from "./index.ts";
import { eventStream } from "./stream.ts";

const event = (delta: object, finish_reason?: string): string =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}`;

/** Text, or a citation, which becomes a chunk of another kind. */
export type Piece = string | { cite: string };

function deltaOf(piece: Piece): object {
  if (typeof piece === "string") return { content: piece };
  const url_citation = {
    url: piece.cite,
    title: "A source",
    start_index: 0,
    end_index: 0,
  };
  return { annotations: [{ type: "url_citation", url_citation }] };
}

/** A model that streams its reply cut exactly so. Each request takes the next reply. */
export function modelInPieces(...replies: Piece[][]): Model {
  return createOpenAI({
    apiKey: STAND_IN_API_KEY,
    baseURL: STAND_IN_URL,
    fetch: async () =>
      eventStream([
        ...(replies.shift() ?? []).map((piece) => event(deltaOf(piece))),
        event({}, "stop"),
        "data: [DONE]",
      ]),
  }).chat("in-pieces");
}
