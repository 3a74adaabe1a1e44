// Every person, company and address in the sample data is made up.
import type { Entry } from "./entries.ts";
import { DOCUMENTS, type Upload } from "./sample-documents.ts";

export { DOCUMENTS };

/** A flat or house that is let to a tenant. */
export interface Unit {
  id: string;
  ownerId: string;
  address: string;
}

export interface Seed {
  units: Unit[];
  documents?: Upload[];
  entries?: Entry[];
}

export const OWNERS = [
  { id: "priya", name: "Priya Sample", language: "en" },
  { id: "tobias", name: "Tobias Beispiel", language: "de" },
  { id: "marisol", name: "Marisol Ejemplo", language: "es" },
] as const;

export const UNITS: Unit[] = [
  { id: "lantern-1", ownerId: "priya", address: "1 Lantern Row, Exampleton" },
  { id: "lantern-2", ownerId: "priya", address: "2 Lantern Row, Exampleton" },
  { id: "orchard-7", ownerId: "tobias", address: "7 Orchard Way, Exampleton" },
  { id: "quay-3", ownerId: "marisol", address: "3 Old Quay, Exampleton" },
];

function november(unitId: string, rentCents: number, feeCents: number): Entry {
  return {
    kind: "statement",
    unitId,
    month: "2026-11",
    lines: [
      { label: "Rent received", amountCents: rentCents },
      { label: "Management fee", amountCents: -feeCents },
    ],
    totalCents: rentCents - feeCents,
  };
}

export const SAMPLE: Seed = {
  units: UNITS,
  documents: DOCUMENTS,
  entries: [
    november("lantern-1", 125000, 10000),
    november("lantern-2", 98000, 7840),
    november("orchard-7", 164000, 13120),
    november("quay-3", 87500, 7000),
  ],
};
