import { z } from "zod";

/** A reply that could not be used, kept exactly as it arrived. */
export interface BadReply {
  status: "invalid" | "refused";
  reply: string;
  /** What was wrong, in words that a model or a person can act on. */
  issues: string;
}

/** Thrown on giving up. A failed run shows its message, so that has it all. */
export class RejectedReplyError extends Error {
  readonly attempts: BadReply[];

  constructor(attempts: BadReply[]) {
    const evidence = attempts.map(
      ({ status, reply, issues }, index) =>
        `Attempt ${index + 1}, ${status}: ${reply || "(no text)"}\n${issues}`,
    );
    super(["The model gave no usable reply.", ...evidence].join("\n"));
    this.name = "RejectedReplyError";
    this.attempts = attempts;
  }
}

const httpFailureSchema = z.object({
  statusCode: z.number(),
  responseBody: z.string().default(""),
});

function describeFailure(error: unknown): string {
  const detail = error instanceof Error ? error.message : String(error);
  const http = httpFailureSchema.safeParse(error);
  if (!http.success) return `could not be reached: ${detail}`;

  const { statusCode, responseBody } = http.data;
  // The service's own message for a 401 quotes part of the key.
  if (statusCode === 401) {
    return "did not accept the key (HTTP 401). Check OPENAI_API_KEY.";
  }
  if (responseBody.includes("insufficient_quota")) {
    return "says that the account's quota is spent. Add credit: waiting will not help.";
  }
  if (statusCode === 429) {
    return "is limiting requests (HTTP 429). Wait a moment, then run again.";
  }
  if (statusCode >= 500) {
    return `is having trouble (HTTP ${statusCode}). Try again later.`;
  }
  return `could not answer the request (HTTP ${statusCode}): ${detail}`;
}

/** Puts a failed call to the model service into plain words. */
export function explainServiceFailure(error: unknown): Error {
  return new Error(`The model service ${describeFailure(error)}`);
}
