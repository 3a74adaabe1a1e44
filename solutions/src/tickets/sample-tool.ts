import { randomUUID } from "node:crypto";

/** Where updates are kept. A `Map` will do. */
export interface UpdateLog {
  set(idempotencyKey: string, query: string): unknown;
}

export type SampleTool = (
  name: "lookup" | "update",
  query: string,
  idempotencyKey?: string,
) => Promise<string>;

const HANDBOOK = {
  policy: "Workshop policy: a seat is refundable until 48 hours before.",
  billing: "Billing: invoices go out on the first working day of the month.",
  account: "Accounts: a sign-in link is valid for 15 minutes.",
  label: 'Labels: the workshop is listed as "Typed agents, room 2".',
};

function lookUp(query: string): string {
  const entries = Object.entries(HANDBOOK)
    .filter(([subject]) => query.toLowerCase().includes(subject))
    .map(([, entry]) => entry);
  const subjects = Object.keys(HANDBOOK).join(", ");
  return entries.join("\n") || `Nothing found. The handbook has: ${subjects}.`;
}

/**
 * A made-up help desk to try your code on. A lookup searches a tiny handbook.
 * An update is filed under its key, so a repeat with that key adds nothing.
 */
export function createSampleTool(updates: UpdateLog = new Map()): SampleTool {
  return async (name, query, idempotencyKey) => {
    if (name === "lookup") return lookUp(query);
    updates.set(idempotencyKey ?? randomUUID(), query);
    return `Filed the update: ${query}`;
  };
}
