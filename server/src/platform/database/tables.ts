import type { Generated, Kysely, Selectable } from 'kysely';

/** True or false. SQLite has no boolean, so both databases hold a number. */
export type Flag = 0 | 1;

/** A moment in UTC, as ISO 8601 text. */
export type Instant = string;

/** The columns of every record that users edit. */
export interface Versioned {
  id: Generated<number>;
  version: Generated<number>;
}

/** Every table. Each part adds the tables that it owns, in its own `tables.ts`. */
export interface Tables {
  migrations: { name: string; appliedAt: Instant };
  settings: { key: string; value: string };
  idempotencyKeys: { hash: string; reply: string | null; createdAt: Instant };
  auditEntries: {
    id: Generated<number>;
    at: Instant;
    /** Null for the command line. */
    loginId: number | null;
    teamId: number | null;
    /** The person whom the record is about. */
    personId: number | null;
    /** The permission that a reader of the entry needs. */
    visibleTo: string;
    record: string;
    recordId: number | null;
    action: string;
    before: string | null;
    after: string | null;
  };
}

export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
