// Where each open window of this browser is. In a built deck, Slidev tells a new window nothing.

export interface Position {
  page: number;
  clicks: number;
}

interface Entry extends Position {
  movedAt: number;
}

const prefix = `workshop:position:v1:${new URL(".", location.href).pathname}:`;
const ownKey = prefix + Math.random().toString(36).slice(2);
/** A window that crashed has not removed its entry. */
const forgottenAfterMs = 4 * 60 * 60_000;

/** With storage blocked, each window keeps to itself. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function recordPosition(position: Position): void {
  const entry: Entry = { ...position, movedAt: Date.now() };
  withStorage((storage) => storage.setItem(ownKey, JSON.stringify(entry)));
}

export function forgetPosition(): void {
  withStorage((storage) => storage.removeItem(ownKey));
}

/** The position of whichever window of this deck moved last. */
export function positionOnShow(): Position | undefined {
  return withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => JSON.parse(storage[key]) as Entry)
      .filter(({ movedAt }) => Date.now() - movedAt < forgottenAfterMs)
      .sort((a, b) => b.movedAt - a.movedAt)
      .at(0),
  );
}
