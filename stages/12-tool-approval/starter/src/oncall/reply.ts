import type { Agent } from "@mastra/core/agent";
import type { MastraModelOutput } from "@mastra/core/stream";
import type { Listener, Reply } from "./types.ts";

/** Reads a stream to its end, and passes its text on as it comes. */
export async function follow(
  stream: MastraModelOutput,
  listener: Listener,
): Promise<Reply> {
  // TODO(task 4): read the chunks. Task 5 can use this function too.
  throw new Error("Not implemented: follow");
}

/** Sends one message, and streams the reply to the listener. */
export async function ask(
  agent: Agent,
  message: string,
  listener: Listener,
): Promise<Reply> {
  // TODO(task 4): start a stream that the listener can stop.
  throw new Error("Not implemented: ask");
}
