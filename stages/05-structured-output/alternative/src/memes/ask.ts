import type { Agent } from "@mastra/core/agent";
import { MastraError } from "@mastra/core/error";
import type { z } from "zod";
import {
  type BadReply,
  explainServiceFailure,
  RejectedReplyError,
} from "./failures.ts";

export type Attempt<Value> = { status: "valid"; value: Value } | BadReply;

const statusOf = new Map<string, BadReply["status"]>([
  ["STRUCTURED_OUTPUT_SCHEMA_VALIDATION_FAILED", "invalid"],
  ["STRUCTURED_OUTPUT_TRUNCATED", "refused"],
]);

function toBadReply(error: unknown): BadReply {
  if (!(error instanceof MastraError)) throw explainServiceFailure(error);
  const status = statusOf.get(error.id);
  if (!status) throw explainServiceFailure(error);
  return {
    status,
    reply: `${error.details?.value ?? ""}`,
    issues: error.message,
  };
}

export function askOnce<Value extends object>(
  agent: Agent,
  prompt: string,
  schema: z.ZodType<Value, Value>,
): Promise<Attempt<Value>> {
  return agent
    .generate(prompt, { structuredOutput: { schema } })
    .then(
      ({ object }): Attempt<Value> =>
        object === undefined
          ? { status: "invalid", reply: "", issues: "Say something." }
          : { status: "valid", value: object },
      toBadReply,
    );
}

export function askForObject<Value extends object>(
  agent: Agent,
  prompt: string,
  schema: z.ZodType<Value, Value>,
  maxAttempts = 3,
): Promise<Value> {
  async function next(earlier: BadReply[]): Promise<Value> {
    if (
      earlier.length === maxAttempts ||
      earlier.at(-1)?.status === "refused"
    ) {
      throw new RejectedReplyError(earlier);
    }
    const notes = earlier.map(({ reply, issues }) => `Not ${reply}: ${issues}`);
    const attempt = await askOnce(agent, [...notes, prompt].join("\n"), schema);
    return attempt.status === "valid"
      ? attempt.value
      : next([...earlier, attempt]);
  }
  return next([]);
}
