// What pages and the room's server agree on. Pages load this, so it imports nothing.

/** Below the site's base. */
export const roomPaths = {
  board: "room/",
  update: "room/api/update",
  leave: "room/api/leave",
  watch: "room/api/watch",
  lowerHand: "room/api/lower-hand",
  switchModel: "room/api/switch-model",
  /** The shared model's base URL. */
  model: "room/v1",
};

/** Tells pages that there is a room, or a shared model. Cookies ignore ports, so it holds one. */
export function roomCookie(port: string, what: "room" | "room-model" = "room"): string {
  return `workshop-${what}-${port}=open`;
}

export const limits = {
  learners: 500,
  nameLength: 40,
  failingTests: 80,
  testNameLength: 200,
  messageBytes: 64 * 1024,
  rateWindowMs: 5000,
  messagesPerLearner: 25,
  /** Generous, because a whole class can sit behind one router. */
  messagesPerAddress: 2500,
};

export const timing = {
  /** How often a learner's page reports, and the board is sent, when nothing has changed. */
  heartbeatMs: 5000,
  /** A board that has missed two heartbeats is out of date. */
  staleAfterMs: 12_000,
  /** Browsers slow a hidden tab's timers to one a minute. */
  awayAfterMs: 90_000,
  forgetAfterMs: 30 * 60_000,
  stuckAfterMs: 5 * 60_000,
  /** How long a message's body may take to arrive. */
  uploadMs: 20_000,
};
