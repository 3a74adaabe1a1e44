/** By the names that `--share-limit` takes. */
export const defaultLimits = {
  /** In a minute. */
  "learner-calls": 60,
  /** In an hour, prompts and replies together. */
  "learner-tokens": 200_000,
  "learner-at-once": 6,
  "room-calls": 1200,
  "room-tokens": 3_000_000,
  "room-at-once": 100,
  "reply-tokens": 4096,
  "call-seconds": 120,
  /** A learner is known by their network address. More than 1 is for a class behind a router. */
  "learners-per-address": 1,
};

export type ModelLimits = typeof defaultLimits;

/** Node's `fetch` gives up on a silent server after five minutes. */
export const longestCallSeconds = 300;
export const promptBytes = 128 * 1024;
/** A streamed token takes some 300 bytes. This stops a server that ignores the cap on tokens. */
export const replyBytes = (tokens: number): number => (256 + tokens) * 1024;
