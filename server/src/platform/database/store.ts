import type { Db } from './tables';

export type Dialect = 'sqlite' | 'postgres';

export interface WriteOptions {
  /** Waits for every other write, for rules that span teams. On SQLite all writes are exclusive. */
  exclusive?: boolean | undefined;
  /** The team that the write last asked to lock. Writes that wait for one team share a queue. */
  lockedTeamId?(): number | undefined;
}

/** The database, whichever it is. */
export interface Store {
  dialect: Dialect;
  /** For reading. It never sees a write that is still under way. */
  read: Db;
  /**
   * Runs `work` as one transaction. Inside it, use only the handle that it is given, and change nothing outside the
   * database: on PostgreSQL, work that meets a held lock is rolled back and run again.
   */
  write<Result>(work: (db: Db) => Promise<Result>, options?: WriteOptions): Promise<Result>;
  /** Clears what deleted rows have left behind in the database's own files. Not for use inside a write. */
  purge(): Promise<void>;
  /** Runs `work` on the database as it was at its first query, without holding up writes. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}
