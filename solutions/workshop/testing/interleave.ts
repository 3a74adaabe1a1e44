import { random } from "./random.ts";

/** Lets everything else that is ready to run have its turn, so many times. */
export async function giveWay(turns = 1): Promise<void> {
  for (let turn = 0; turn < turns; turn++) {
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Holds callers until `size` of them wait at once, then lets them go in a
 * shuffled order, and stays open. It also opens if no more are coming, so code
 * that takes turns gets a clear failure on `held`, and no timeout.
 */
export function createGate(size: number) {
  const waiting: (() => void)[] = [];
  let isOpen = false;

  async function openWhenFull() {
    for (let idle = 0; waiting.length < size && idle < 200; idle++) {
      const before = waiting.length;
      await giveWay();
      if (waiting.length > before) idle = 0;
    }
    // Anyone beyond `size` gets the chance to arrive, and to be counted.
    await giveWay(3);
    isOpen = true;
    for (const release of random("gate").shuffle(waiting)) release();
  }

  return {
    /** How many were waiting when it opened. */
    held: () => waiting.length,
    async pass(): Promise<void> {
      if (isOpen) return;
      await new Promise<void>((release) => {
        if (waiting.push(release) === 1) void openWhenFull();
      });
    },
  };
}
