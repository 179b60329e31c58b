import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Store } from '../store';
import type { Db, Tables } from '../tables';
import { lockQueues } from './lock-waits';

const { INT8, NUMERIC, DATE } = pg.types.builtins;

function wholeNumber(text: string): number {
  const value = Number(text);
  if (!Number.isSafeInteger(value)) throw new RangeError(`The database returned ${text}, which is not a safe integer`);
  return value;
}

/** How long a connection in use may be silent. `long` is for migrations, restores, backups and other rare work. */
const SILENCE_MS = { read: 30_000, write: 60_000, long: 1_800_000 };

export const CONNECTION = { connectionTimeoutMillis: 10_000, keepAlive: true, keepAliveInitialDelayMillis: 10_000 };

const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;

export function openPostgresStore(url: string, silenceMs: typeof SILENCE_MS = SILENCE_MS): Store {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, wholeNumber);
  // No column is numeric: only sums of money are.
  types.setTypeParser(NUMERIC, wholeNumber);
  types.setTypeParser(DATE, (text) => text);

  const pool = new pg.Pool({ connectionString: url, types, ...CONNECTION });
  // A lost connection fails its query and leaves the pool. Unheard, the event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => {
    client.on('error', ignore);
    // The driver's own time-out would fail the query and put the dead connection back in the pool.
    socketOf(client).on('timeout', () => socketOf(client).destroy());
  });
  pool.on('release', (_error, client) => socketOf(client).setTimeout(0));

  function queriesWithin(ms: number): Db {
    const connect = async (): Promise<pg.PoolClient> => {
      const client = await pool.connect();
      socketOf(client).setTimeout(ms);
      return client;
    };
    return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }) });
  }
  const [read, writer, patient] = [
    queriesWithin(silenceMs.read),
    queriesWithin(silenceMs.write),
    queriesWithin(silenceMs.long),
  ];
  const inTurn = lockQueues();

  return {
    dialect: 'postgres',
    read,
    write(work, { exclusive, lockedTeamId } = {}) {
      const lock = sql.raw(exclusive ? 'pg_advisory_xact_lock' : 'pg_advisory_xact_lock_shared');
      return inTurn(
        (waitMs) =>
          (exclusive ? patient : writer).transaction().execute(async (transaction) => {
            const limit = sql`set_config('lock_timeout', ${String(waitMs)}, true)`;
            await sql`select ${limit}, ${lock}(hashtext(current_schema()))`.execute(transaction);
            return work(transaction);
          }),
        () => (exclusive ? 'exclusive' : lockedTeamId?.()),
      );
    },
    // PostgreSQL reclaims dead rows by itself, and its files and log are its operator's.
    purge: async () => undefined,
    snapshot: (work) =>
      patient.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    async close() {
      if (!pool.ending) await pool.end();
    },
  };
}
