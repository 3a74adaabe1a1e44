// Zod in place of checks by hand, and a list of words in place of \b.
import { z } from "zod";

const ticketSchema = z.object({
  id: z.string().trim().min(1),
  message: z.string().trim().min(1).max(10_000),
});

const writeWords = new Set(["update", "delete", "change", "cancel"]);
const topics = ["billing", "account"] as const;

export type Ticket = z.infer<typeof ticketSchema>;

export interface Classification {
  ticket: Ticket;
  intent: "read" | "write";
  topic: (typeof topics)[number] | "general";
}

export const parseTicket = (raw: unknown): Ticket => ticketSchema.parse(raw);

export function classify(raw: unknown): Classification {
  const ticket = parseTicket(raw);
  const text = ticket.message.toLowerCase();
  const words = text.split(/[^\p{L}\p{N}]+/u);
  return {
    topic: topics.find((topic) => text.includes(topic)) ?? "general",
    intent: words.some((word) => writeWords.has(word)) ? "write" : "read",
    ticket,
  };
}
