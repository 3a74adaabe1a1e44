import { z } from "zod";

export function seatingSchema(freeTables: string[], chairs: number) {
  return z.object({
    table: z.enum(freeTables),
    guests: z.array(z.string()).length(chairs),
  });
}
