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

const MAX_MESSAGE_LENGTH = 10_000;
const WRITE_WORD = /\b(update|delete|change|cancel)\b/i;

function readText(fields: Record<string, unknown>, name: string): string {
  const value = fields[name];
  if (typeof value !== "string" || value.trim() === "") {
    throw new Error(`A ticket's ${name} must be non-blank text.`);
  }
  return value.trim();
}

/** Returns a clean ticket, or throws if `raw` is not one. */
export function parseTicket(raw: unknown): Ticket {
  // This cast promises nothing: both fields are still `unknown`.
  const fields = (raw ?? {}) as Record<string, unknown>;
  const id = readText(fields, "id");
  const message = readText(fields, "message");
  if (message.length > MAX_MESSAGE_LENGTH) {
    throw new Error(`A message has at most ${MAX_MESSAGE_LENGTH} characters.`);
  }
  return { id, message };
}

function findTopic(message: string): Topic {
  const text = message.toLowerCase();
  if (text.includes("billing")) return "billing";
  if (text.includes("account")) return "account";
  return "general";
}

/** Parses `raw`, then says what the ticket asks for and what it is about. */
export function classify(raw: unknown): Classification {
  const ticket = parseTicket(raw);
  const intent = WRITE_WORD.test(ticket.message) ? "write" : "read";
  return { ticket, intent, topic: findTopic(ticket.message) };
}
