import type { Desk, Parts } from "./contract.ts";

/** The help desk of Larkspur Ferries. The website calls this each time it starts. */
export async function openDesk(parts: Parts): Promise<Desk> {
  // TODO(task 1): passengers' own bookings.
  // TODO(task 2): answers from the handbook.
  // TODO(task 3): refunds that wait for the purser.
  // TODO(task 4): restarts, double clicks and failures.
  // TODO(task 5): a scorer for made-up prices.
  throw new Error("Not implemented: openDesk");
}
