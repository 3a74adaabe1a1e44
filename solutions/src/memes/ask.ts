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
  try {
    const { object } = await agent.generate(prompt, {
      structuredOutput: { schema },
    });
    if (object) return { status: "valid", value: object };
    return { status: "invalid", reply: "", issues: "The reply was empty." };
  } catch (error) {
    if (error instanceof MastraError) {
      const reply = String(error.details?.value);
      const evidence = { reply, issues: error.message };
      if (error.id === "STRUCTURED_OUTPUT_SCHEMA_VALIDATION_FAILED") {
        return { status: "invalid", ...evidence };
      }
      if (error.id === "STRUCTURED_OUTPUT_TRUNCATED") {
        return { status: "refused", ...evidence };
      }
    }
    throw explainServiceFailure(error);
  }
}

/** Accepts a valid reply, asks for a repair, or rejects with the evidence. */
export async function askForObject<Value extends object>(
  agent: Agent,
  prompt: string,
  schema: z.ZodType<Value, Value>,
  maxAttempts = 3,
): Promise<Value> {
  const evidence: BadReply[] = [];
  let request = prompt;
  while (evidence.length < maxAttempts) {
    const attempt = await askOnce(agent, request, schema);
    if (attempt.status === "valid") return attempt.value;
    evidence.push(attempt);
    if (attempt.status === "refused") break;
    request = `${prompt}

Your last reply was rejected. Send a corrected one.
Reply: ${attempt.reply}
Issues: ${attempt.issues}`;
  }
  throw new RejectedReplyError(evidence);
}
