import { LRUCache } from 'lru-cache';

/** About the payers of a large church. */
export const MOST_REMEMBERED = 6000;

/** A statement has the same payers and texts again and again. Make one for each file, so that no name outlives its import. */
export function remembering<Key extends NonNullable<unknown>>(work: (key: Key) => string): (key: Key) => string {
  const known = new LRUCache<Key, string>({ max: MOST_REMEMBERED });
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const value = work(key);
    known.set(key, value);
    return value;
  };
}
