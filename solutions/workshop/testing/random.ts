export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  /** A made-up lower-case word that contains no English keyword. */
  word(): string;
}

/**
 * Repeatable random inputs. Each label has its own sequence, so a test gets
 * the same inputs alone as among the others. WORKSHOP_SEED changes them all.
 */
export function random(label: string): Random {
  let state = 0;
  for (const letter of `${process.env.WORKSHOP_SEED ?? "1"}/${label}`) {
    state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193) + 1;
  }

  function int(min: number, max: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return min + Math.floor((state / 2 ** 32) * (max - min + 1));
  }

  function pick<Item>(items: readonly Item[]): Item {
    return items[int(0, items.length - 1)] as Item;
  }

  return {
    int,
    pick,
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: int(0, 1_000_000) }))
        .sort((left, right) => left.rank - right.rank)
        .map(({ item }) => item),
    word: () =>
      Array.from(
        { length: int(3, 4) },
        () => pick([..."jqvxz"]) + pick([..."aiou"]),
      ).join(""),
  };
}
