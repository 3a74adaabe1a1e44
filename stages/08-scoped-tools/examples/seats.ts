import { z } from "zod";

const seatSchema = z.object({ row: z.number() });
const seats = new Map<string, { row: number }>();

export function book(ticketId: string, raw: unknown) {
  const parsed = seatSchema.safeParse(raw);
  if (!parsed.success) {
    return z.prettifyError(parsed.error);
  }
  // The same ticket again? Still one seat.
  seats.set(ticketId, parsed.data);
  return "Booked.";
}
