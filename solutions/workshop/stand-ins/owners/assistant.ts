import { z } from "zod";
import {
  entrySchema,
  type Entry,
  type Kind,
} from "../../../src/owners/entries.ts";
import { resultsOf } from "../general/agent.ts";
import {
  lastUserText,
  type ModelRequest,
  type Reply,
} from "../openai/index.ts";
import { phrasesFor, type Phrases } from "./phrases.ts";

const unitsSchema = z.object({
  units: z.array(z.object({ id: z.string(), address: z.string() })),
});
const unitSchema = z.object({
  found: z.boolean(),
  entries: z.array(entrySchema),
});

const TOPICS: [Kind, RegExp][] = [
  ["invoice", /invoice|repair|factura|rechnung\b(?<!abrechnung)/i],
  ["lease", /lease|tenant|inquilino|contrato|mieter|vertrag/i],
  ["statement", /statement|total|earn|extracto|abrechnung|summe/i],
];
const ABOUT_MONEY = /\brent|how much|money|income|alquiler|cuánto|miete|viel/i;

/** The assistant's subject, in its three languages, or a unit's id. */
export const ON_TOPIC = new RegExp(
  [
    /[a-z]+-\d|\b(unit|flat|propert|apartment|wohnung|vivienda|piso)/,
    ABOUT_MONEY,
    ...TOPICS.map(([, words]) => words),
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

const euros = (cents: number): string => `€${(cents / 100).toFixed(2)}`;

function describeEntry(entry: Entry, say: Phrases): string {
  const { unitId } = entry;
  switch (entry.kind) {
    case "lease":
      return say.lease(unitId, entry.tenant, euros(entry.monthlyRentCents));
    case "statement":
      return say.statement(unitId, entry.month, euros(entry.totalCents));
    case "invoice":
      return say.invoice(unitId, entry.supplier, euros(entry.amountCents));
  }
}

/**
 * Asks for any unit that the question names, whoever owns it, or else lists
 * the units first. Its answer holds only what the tools sent back.
 */
export function assist(request: ModelRequest): Reply {
  const question = lastUserText(request);
  const say = phrasesFor(question);
  const topic = TOPICS.find(([, words]) => words.test(question))?.[0];

  const resultsFrom = (tool: string): unknown[] =>
    resultsOf(request).flatMap(({ name, result }) =>
      name === tool ? [result] : [],
    );

  let unitIds = [...new Set(question.toLowerCase().match(/[a-z]+-\d+/g))];
  if (unitIds.length === 0) {
    const [listing] = resultsFrom("listUnits");
    if (listing === undefined) {
      return { toolCalls: [{ name: "listUnits", arguments: {} }] };
    }
    const units = unitsSchema.safeParse(listing).data?.units;
    if (!units) return { text: say.toolFailed };
    if (units.length === 0) return { text: say.noUnits };
    if (!topic && !ABOUT_MONEY.test(question)) {
      const list = units.map(({ id, address }) => `${id} (${address})`);
      return { text: say.units(list.join("; ")) };
    }
    unitIds = units.map(({ id }) => id);
  }

  const readings = resultsFrom("readUnit");
  if (readings.length === 0) {
    const ask = (unitId: string) => ({
      name: "readUnit",
      arguments: { unitId },
    });
    return { toolCalls: unitIds.map(ask) };
  }

  const sentences = unitIds.flatMap((unitId, index) => {
    const unit = unitSchema.safeParse(readings[index]).data;
    if (!unit) return say.toolFailed;
    if (!unit.found) return say.notFound(unitId);
    const entries = unit.entries.filter(({ kind }) => kind === (topic ?? kind));
    if (entries.length === 0) return say.noEntries(unitId);
    return entries.map((entry) => describeEntry(entry, say));
  });
  return { text: [...new Set(sentences)].join(" ") };
}
