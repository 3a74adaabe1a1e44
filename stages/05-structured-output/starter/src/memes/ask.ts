import type { Agent } from "@mastra/core/agent";
import { MastraError } from "@mastra/core/error";
import type { z } from "zod";
import {
  type BadReply,
  explainServiceFailure,
  RejectedReplyError,
} from "./failures.ts";

export type Attempt<Value> = { status: "valid"; value: Value } | BadReply;

/** Makes one call, and says what came back. Only a failed service throws. */
export async function askOnce<Value extends object>(
  agent: Agent,
  prompt: string,
  schema: z.ZodType<Value, Value>,
): Promise<Attempt<Value>> {
  // TODO(task 2): ask for structured output, and sort what happens into
  // valid, invalid (an empty reply too), refused, or a failed service.
  throw new Error("Not implemented: askOnce");
}

/** Accepts a valid reply, asks for a repair, or rejects with the evidence. */
export async function askForObject<Value extends object>(
  agent: Agent,
  prompt: string,
  schema: z.ZodType<Value, Value>,
  maxAttempts = 3,
): Promise<Value> {
  // TODO(task 3): call askOnce up to maxAttempts times. Send an invalid reply
  // back with its issues. Stop at a refusal. Give up with RejectedReplyError.
  throw new Error("Not implemented: askForObject");
}
