import { sql } from 'kysely';
import pg from 'pg';
import type { StoreLocation } from '../location';
import type { Db } from '../tables';
import { CONNECTION } from './postgres-store';

const KEY = 'hashtext(current_schema()), 1';
const RETRY_MS = 2000;

/**
 * Shows a restore that a server uses this PostgreSQL database, by a lock on a connection of its own.
 * Resolves to what takes the mark away. SQLite needs none: its own file locks tell.
 */
export async function markAsServed({ databaseUrl }: StoreLocation): Promise<() => Promise<void>> {
  let client: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let isWanted = true;

  async function hold(): Promise<void> {
    const own = new pg.Client({ connectionString: databaseUrl, ...CONNECTION });
    client = own;
    // A lost connection also ends, and is then made again.
    own.on('error', () => undefined);
    own.once('end', () => {
      if (isWanted) retry = setTimeout(hold, RETRY_MS).unref();
    });
    try {
      await own.connect();
      await own.query(`select pg_advisory_lock_shared(${KEY})`);
    } catch {
      await own.end();
    }
  }

  if (databaseUrl) await hold();
  return async () => {
    isWanted = false;
    clearTimeout(retry);
    await client?.end();
  };
}

export async function isServed(db: Db): Promise<boolean> {
  const { rows } = await sql<{ free: boolean }>`select pg_try_advisory_xact_lock(${sql.raw(KEY)}) as free`.execute(db);
  return !rows[0]?.free;
}
