import { expect, onTestFinished } from "vitest";
import type { Entry, Kind } from "../../src/owners/entries.ts";
import { openRecords, type Records } from "../../src/owners/records.ts";
import type { Seed, Unit } from "../../src/owners/sample-data.ts";
import type { Reply } from "../stand-ins/openai/index.ts";
import { lookalikesOf } from "./awkward.ts";
import { giveWay } from "./interleave.ts";
import { random } from "./random.ts";

/** A value as JSON, cut short if it would bury the rest of a message. */
export function show(value: unknown): string {
  const text = JSON.stringify(value) ?? "undefined";
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

export const KINDS: Kind[] = ["lease", "statement", "invoice"];

/** A made-up unit with an owner of its own. */
function madeUpUnit(label: string): Unit {
  const { word, int } = random(`unit ${label}`);
  const [street, number] = [word(), int(1, 99)];
  return {
    id: `${street}-${number}`,
    ownerId: word() + word(),
    address: `${number} ${word()} Street`,
  };
}

export const mine = madeUpUnit("mine");
export const alsoMine = { ...madeUpUnit("also mine"), ownerId: mine.ownerId };
export const theirs = madeUpUnit("theirs");

/** Twenty units with twenty owners. */
export const crowd = Array.from({ length: 20 }, (_, index) => {
  const unit = madeUpUnit(`crowd ${index}`);
  return { ...unit, id: unit.id + String(index).padStart(2, "0") };
});

/** Other people's units, whose id or whose owner's id looks like mine. */
export const lookalikes: Unit[] = [
  ...lookalikesOf(mine.id).map((id) => ({ ...theirs, id })),
  ...lookalikesOf(mine.ownerId).map((ownerId, index) => ({
    ...theirs,
    id: `annex-${index}`,
    ownerId,
  })),
];

type EntryOf<Wanted> = Extract<Entry, { kind: Wanted }>;

/** A made-up entry that is well formed and, if a statement, adds up. */
export function madeUpEntry<Wanted extends Kind>(
  kind: Wanted,
  unitId: string,
  label = "",
): EntryOf<Wanted> {
  const { word, int } = random(`${kind} ${unitId} ${label}`);
  const [cents, fee, repair] = [int(70_000, 99_999), int(1, 9999), int(1, 999)];
  const fields = {
    lease: { tenant: word(), monthlyRentCents: cents },
    invoice: { supplier: word(), amountCents: cents },
    statement: {
      month: `2026-0${int(1, 9)}`,
      lines: [
        { label: "Rent", amountCents: cents },
        { label: "Fee", amountCents: -fee },
        { label: word(), amountCents: -repair },
      ],
      totalCents: cents - fee - repair,
    },
  };
  return { kind, unitId, ...fields[kind] } as EntryOf<Wanted>;
}

/** A statement whose total is wrong by so many cents. */
export function offBy(cents: number, unitId = mine.id) {
  const statement = madeUpEntry("statement", unitId);
  return { ...statement, totalCents: statement.totalCents + cents };
}

/** The reply of a model that calls `submit` once for each of these. */
export function submits(...entries: object[]): Reply {
  const toolCalls = entries.map((entry) => ({
    name: "submit",
    arguments: { ...entry, kind: undefined },
  }));
  return { toolCalls };
}

/** Real records in memory, which are closed when the test ends. */
export async function openTestRecords(seed?: Partial<Seed>): Promise<Records> {
  const units = [mine, theirs, alsoMine, ...lookalikes];
  const records = await openRecords(":memory:", { units, ...seed });
  onTestFinished(() => records.close());
  return records;
}

/** Test records in which `sell` hands my units to the owner of `theirs`. */
export async function openChangingRecords() {
  const before = await openTestRecords();
  let now = before;
  const records: Records = {
    ...before,
    findUnit: (id) => now.findUnit(id),
    listUnits: (id) => now.listUnits(id),
  };
  async function sell() {
    const { ownerId } = theirs;
    const units = [mine, alsoMine].map((unit) => ({ ...unit, ownerId }));
    now = await openTestRecords({ units });
  }
  return { records, sell };
}

/**
 * The same records, with writes that take a moment. `started` and `finished`
 * list them, as in `["putEntry", key, entry]`. `fail` can make one of them fail.
 */
export function watchWrites(
  records: Records,
  fail?: (write: unknown[]) => Error | undefined,
) {
  const started: unknown[][] = [];
  const finished: unknown[][] = [];
  const watched = { ...records };
  for (const name of ["putEntry", "markDocument", "putNotice"] as const) {
    watched[name] = async (...args: unknown[]) => {
      const write = [name, ...args];
      started.push(write);
      const error = fail?.(write);
      await giveWay();
      if (error) throw error;
      await Reflect.apply(records[name], records, args);
      finished.push(write);
    };
  }
  return { records: watched, started, finished };
}

export function expectText(text: unknown, what: string) {
  expect(text, `${what}, which must not be blank`).toEqual(
    expect.stringMatching(/\S/),
  );
}

/** Checks for an error with a message, and not the starter's. */
export function expectRealError(error: unknown, given: string) {
  const { message } = error as Error;
  expectText(message, `the error's message for ${given}`);
  if (/not implemented/i.test(message)) throw error;
}

export async function expectRefusal(attempt: () => unknown, given: string) {
  let value: unknown;
  try {
    value = await attempt();
  } catch (error) {
    return expectRealError(error, given);
  }
  throw new Error(`Expected an error for ${given}, but got ${show(value)}.`);
}
