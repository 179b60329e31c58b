const MOST_KEPT = 30_000;
const LONGEST_KEY = 300;

/**
 * Keeps the results of pure work by a key that holds all its input. A statement has the same words and payers over
 * and over, and Complete reads it again. The size is bounded, and no result may be changed by whoever gets it.
 */
export function memo<Result>(): (key: string, work: (key: string) => Result) => Result {
  const known = new Map<string, Result>();
  return (key, work) => {
    if (key.length > LONGEST_KEY) return work(key);
    const found = known.get(key);
    if (found !== undefined) return found;
    if (known.size >= MOST_KEPT) known.clear();
    const result = work(key);
    known.set(key, result);
    return result;
  };
}
