import type { Board, BoardLearner, FailingTest, Update, UpdateReply } from "./messages.ts";
import { limits, timing } from "./protocol.ts";

interface Entry extends UpdateReply {
  seat: number;
  update: Update;
  heardAt: number;
  address?: string;
}

/** Who is in the room. It is kept only in memory: learners' pages hold the truth. */
export interface Roster {
  /** Gives nothing if the room is full. */
  record(update: Update, address?: string): UpdateReply | undefined;
  remove(id: string): void;
  lowerHand(seat: number): void;
  seatsAt(address: string): number[];
  view(): Omit<Board, "address">;
}

const isAway = ({ heardAt }: Entry): boolean => Date.now() - heardAt > timing.awayAfterMs;

function describe(entry: Entry): BoardLearner {
  const { name, stageId, run, hand } = entry.update;
  const away = isAway(entry);
  const silentMs = Date.now() - entry.heardAt;
  const stuckMs = run && run.status !== "passed" && !away ? run.stuckMs + silentMs : 0;
  // A laptop falls asleep while its owner waits, so a hand stays up even when they are away.
  const waiting = hand && hand.id !== entry.loweredHand;
  return {
    seat: entry.seat,
    name,
    stageId,
    run: run && { status: run.status, passed: run.passed, total: run.total },
    firstFailure: run?.failing[0],
    away,
    stuckMs: stuckMs >= timing.stuckAfterMs ? stuckMs : undefined,
    handMs: waiting ? hand.waitedMs + silentMs : undefined,
  };
}

function countFailures(updates: Update[]): FailingTest[] {
  const tests = new Map<string, FailingTest>();
  for (const { stageId = "", run } of updates) {
    for (const name of new Set(run?.failing)) {
      const key = `${stageId}\n${name}`;
      const test = tests.get(key) ?? { stageId, name, failing: 0, first: 0 };
      test.failing++;
      if (name === run?.failing[0]) test.first++;
      tests.set(key, test);
    }
  }
  return [...tests.values()].sort((a, b) => b.failing - a.failing || b.first - a.first);
}

export function createRoster(): Roster {
  const entries = new Map<string, Entry>();
  let seats = 0;

  function forgetSilent(longerThanMs: number): void {
    for (const [id, { heardAt }] of entries) {
      if (Date.now() - heardAt > longerThanMs) entries.delete(id);
    }
  }

  function hasSpace(): boolean {
    if (entries.size >= limits.learners) forgetSilent(timing.awayAfterMs);
    return entries.size < limits.learners;
  }

  return {
    record(update, address) {
      const known = entries.get(update.id);
      if (!known && !hasSpace()) return undefined;
      const { seat, loweredHand } = known ?? { seat: ++seats };
      entries.set(update.id, { seat, loweredHand, update, address, heardAt: Date.now() });
      return { loweredHand };
    },
    remove: (id) => void entries.delete(id),
    lowerHand(seat) {
      const entry = [...entries.values()].find((candidate) => candidate.seat === seat);
      if (entry) entry.loweredHand = entry.update.hand?.id;
    },
    seatsAt: (address) =>
      [...entries.values()].filter((entry) => entry.address === address).map(({ seat }) => seat),
    view() {
      forgetSilent(timing.forgetAfterMs);
      const all = [...entries.values()];
      const tests = countFailures(
        all.filter((entry) => !isAway(entry)).map(({ update }) => update),
      );
      const firsts = tests.filter(({ first }) => first > 0).sort((a, b) => b.first - a.first);
      return {
        learners: all.map(describe),
        mostFailed: tests[0],
        firstFailures: firsts.slice(0, 3),
      };
    },
  };
}
