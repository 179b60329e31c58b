import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';

/** Room for a few files of 10,000 rows. A larger one is read again, since keeping it would take too much memory. */
const MOST_BYTES = 5_000_000;
const MINUTES_KEPT = 10;

/**
 * Verify and Complete read the same file, one after the other. The returned function keeps what `read` made of it
 * meanwhile. `settings` is whatever else that depends on, and nobody may change the result.
 */
export function readingOnce<Result extends object>(): (file: Buffer, settings: string, read: () => Result) => Result {
  const kept = new LRUCache<string, Result>({ maxSize: MOST_BYTES, max: 4, ttl: MINUTES_KEPT * 60_000 });
  return (file, settings, read) => {
    const key = `${hash('sha256', file)} ${settings}`;
    const result = kept.get(key) ?? read();
    kept.set(key, result, { size: file.length + 1 });
    return result;
  };
}
