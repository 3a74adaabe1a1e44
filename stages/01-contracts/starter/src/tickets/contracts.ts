/** A request for help. Only `parseTicket` should make one. */
export interface Ticket {
  id: string;
  message: string;
}

/** Whether a ticket asks to look something up, or to change something. */
export type Intent = "read" | "write";

export type Topic = "billing" | "account" | "general";

export interface Classification {
  ticket: Ticket;
  intent: Intent;
  topic: Topic;
}

/** Returns a clean ticket, or throws if `raw` is not one. */
export function parseTicket(raw: unknown): Ticket {
  // TODO(task 1): return a new object with the id and the message, trimmed.
  // TODO(task 2): throw unless both are non-blank strings, and the trimmed
  // message has at most 10,000 characters.
  throw new Error("Not implemented: parseTicket");
}

/** Parses `raw`, then says what the ticket asks for and what it is about. */
export function classify(raw: unknown): Classification {
  // TODO(task 3): parse the ticket, then choose its intent.
  // TODO(task 4): choose its topic. Until then, "general" will do.
  throw new Error("Not implemented: classify");
}
