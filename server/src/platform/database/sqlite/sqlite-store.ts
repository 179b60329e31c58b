import { mkdirSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, SqliteDialect } from 'kysely';
import { sqliteFileIn } from '../location';
import { freeSpareRoom } from '../spare-room';
import type { Store } from '../store';
import type { Tables } from '../tables';
import { openSqlite } from './open-sqlite';
import { withQueryCache } from './query-cache';
import { readSnapshot } from './sqlite-snapshot';

const BUSY_TIMEOUT_MS = 30_000;
const BUSY_PAUSE_MS = 10;
/** Rewriting a larger file would hold up every request for too long. */
const LARGEST_REWRITE_BYTES = 64 * 2 ** 20;

export async function openSqliteStore(folder: string): Promise<Store> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  await freeSpareRoom(folder);
  const file = sqliteFileIn(folder);

  // The driver's own waiting would block the event loop, so `whenFree` waits instead.
  const writing = openSqlite(file, { timeout: 0 });
  await whenFree(() => {
    writing.pragma('journal_mode = WAL');
    // The driver's default for WAL does not sync a commit to disk.
    writing.pragma('synchronous = FULL');
    writing.pragma('foreign_keys = ON');
    writing.pragma('secure_delete = ON');
    // A statement that adds many rows keeps a copy of each page that it changes, by default in a file.
    writing.pragma('temp_store = MEMORY');
  });
  const reading = openSqlite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });
  // Each thread has a connection, and the system caches the file for all of them.
  reading.pragma('cache_size = -4000');

  const writer = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withQueryCache(writing) }) });
  const read = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withQueryCache(reading) }) });

  return {
    dialect: 'sqlite',
    read,
    // Kysely hands out its one connection in turn, which makes the queue.
    write: (work) =>
      writer.connection().execute(async (db) => {
        // The lock is taken up front: a deferred transaction fails for good if another process writes first.
        await whenFree(() => writing.exec('BEGIN IMMEDIATE'));
        try {
          const result = await work(db);
          writing.exec('COMMIT');
          return result;
        } finally {
          if (writing.inTransaction) writing.exec('ROLLBACK');
        }
      }),
    purge: () =>
      writer.connection().execute(async () => {
        if (statSync(file).size < LARGEST_REWRITE_BYTES) await whenFree(() => writing.exec('VACUUM'));
        await whenFree(() => {
          const isBusy = writing.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
          if (isBusy) throw Object.assign(new Error('A reader holds the log'), { code: 'SQLITE_BUSY' });
        });
      }),
    snapshot: (work) => readSnapshot(file, work),
    close: async () => {
      reading.close();
      await writer.connection().execute(async () => writing.close());
    },
  };
}

/** Tries again for as long as another process holds the database. */
async function whenFree(attempt: () => void): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      attempt();
      return;
    } catch (error) {
      const isBusy = String((error as { code?: string }).code).startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(BUSY_PAUSE_MS);
    }
  }
}
