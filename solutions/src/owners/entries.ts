import { z } from "zod";

export const kindSchema = z.enum(["lease", "statement", "invoice"]);
export type Kind = z.infer<typeof kindSchema>;

const text = z.string().min(1);
const unitId = text.describe("The unit's id, such as lantern-1");
const cents = z.number().int().describe("Whole cents: EUR 12.50 is 1250");

/** What a model is asked to find in each kind of document. */
export const fieldSchemas = {
  lease: z.object({ unitId, tenant: text, monthlyRentCents: cents }),
  statement: z.object({
    unitId,
    month: z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, "Expected YYYY-MM"),
    lines: z.array(z.object({ label: text, amountCents: cents })).min(1),
    totalCents: cents,
  }),
  invoice: z.object({ unitId, supplier: text, amountCents: cents }),
};

/** What the records hold for one document: its fields, and its kind. */
export const entrySchema = z.discriminatedUnion("kind", [
  fieldSchemas.lease.extend({ kind: z.literal("lease") }),
  fieldSchemas.statement.extend({ kind: z.literal("statement") }),
  fieldSchemas.invoice.extend({ kind: z.literal("invoice") }),
]);
export type Entry = z.infer<typeof entrySchema>;
