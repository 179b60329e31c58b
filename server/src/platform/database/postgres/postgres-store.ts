import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Store } from '../store';
import type { Tables } from '../tables';

const { INT8, NUMERIC, DATE } = pg.types.builtins;

function wholeNumber(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`The database returned ${text}, which is not a safe integer`);
  return value;
}

export function openPostgresStore(url: string): Store {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, wholeNumber);
  // No column is numeric: only sums of money are.
  types.setTypeParser(NUMERIC, wholeNumber);
  types.setTypeParser(DATE, (text) => text);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // A lost connection fails its query and leaves the pool. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });

  return {
    dialect: 'postgres',
    read: db,
    write: (work, options) =>
      db.transaction().execute(async (transaction) => {
        const lock = options?.exclusive ? 'pg_advisory_xact_lock' : 'pg_advisory_xact_lock_shared';
        await sql`select ${sql.raw(lock)}(hashtext(current_schema()))`.execute(transaction);
        return work(transaction);
      }),
    // PostgreSQL reclaims dead rows by itself, and its files and log are its operator's.
    purge: async () => undefined,
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    close: () => db.destroy(),
  };
}
