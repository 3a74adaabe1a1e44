export { explainServiceFailure } from "../model-calls/failure.ts";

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
