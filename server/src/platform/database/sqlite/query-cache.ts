import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase } from 'kysely';
import { LRUCache } from 'lru-cache';

/** A longer query is a batch of rows or ids, which is large when prepared and seldom comes again. */
const LONGEST = 4000;

/** Keeps the queries that were used last, since preparing one takes longer than most take to run. */
export function withQueryCache(database: Sqlite.Database): SqliteDatabase {
  const kept = new LRUCache<string, Sqlite.Statement>({ max: 300 });
  return {
    close: () => void database.close(),
    prepare(source) {
      const known = kept.get(source);
      if (known && !known.busy) return known;
      const prepared = database.prepare(source);
      if (source.length <= LONGEST) kept.set(source, prepared);
      return prepared;
    },
  };
}
