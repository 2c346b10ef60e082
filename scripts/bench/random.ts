export interface Random {
  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

/** A linear congruential generator: the same seed gives the same corpus on every machine. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 2654435761);
  const between = (least: number, most: number): number => {
    state = Math.imul(state, 1664525) + 1013904223;
    return least + Math.floor(((state >>> 0) / 2 ** 32) * (most - least + 1));
  };
  return { between, pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item };
}
