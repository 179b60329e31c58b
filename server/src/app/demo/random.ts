export interface Random {
  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same numbers (Park and Miller's generator), so every demo has the same people. */
export function seededRandom(seed: number): Random {
  const modulus = 2_147_483_647;
  let state = seed;
  const next = (): number => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    between,
    chance: (probability) => next() < probability,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}
