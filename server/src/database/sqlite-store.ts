import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect, sql } from 'kysely';
import type { Store } from './store';
import type { Db, Tables } from './tables';

const BUSY_TIMEOUT_MS = 30_000;
const BUSY_PAUSE_MS = 10;

export function openSqliteStore(folder: string): Store {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, 'ajour.sqlite');

  const writing = new Sqlite(file, { timeout: BUSY_TIMEOUT_MS });
  writing.pragma('journal_mode = WAL');
  // The driver's default for WAL does not sync a commit to disk.
  writing.pragma('synchronous = FULL');
  writing.pragma('foreign_keys = ON');
  // The driver's own waiting would block the event loop, so `begin` waits instead.
  writing.pragma('busy_timeout = 0');
  const reading = new Sqlite(file, { readonly: true, timeout: BUSY_TIMEOUT_MS });

  const writer = new Kysely<Tables>({ dialect: new SqliteDialect({ database: writing }) });
  const read = new Kysely<Tables>({ dialect: new SqliteDialect({ database: reading }) });

  return {
    dialect: 'sqlite',
    read,
    // Kysely hands out its one connection in turn, which makes the queue.
    write: (work) =>
      writer.connection().execute(async (db) => {
        await begin(db);
        try {
          const result = await work(db);
          writing.exec('COMMIT');
          return result;
        } finally {
          if (writing.inTransaction) writing.exec('ROLLBACK');
        }
      }),
    close: async () => {
      reading.close();
      await writer.connection().execute(async () => writing.close());
    },
  };
}

/** Takes the write lock up front: a deferred transaction fails for good if another process writes first. */
async function begin(db: Db): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      await sql`BEGIN IMMEDIATE`.execute(db);
      return;
    } catch (error) {
      const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(BUSY_PAUSE_MS);
    }
  }
}
