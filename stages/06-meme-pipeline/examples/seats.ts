import { z } from "zod";

/** A schema is a value, so it can be built from today's facts. */
export function seatingSchema(freeTables: string[], chairs: number) {
  return z.object({
    table: z.enum(freeTables),
    guests: z.array(z.string()).length(chairs),
  });
}
