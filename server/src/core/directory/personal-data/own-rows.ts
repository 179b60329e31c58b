import { type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import type { Db } from '#platform/database';
import type { AnyRow, Ownership } from './holding';

/** A person and their login, by id. */
export interface Owner {
  personId: number;
  loginId: number | undefined;
}

/** The registry names its tables and columns at run time. */
export function untyped(db: Db): Kysely<Record<string, AnyRow>> {
  return db as unknown as Kysely<Record<string, AnyRow>>;
}

export function holds(columns: readonly string[], id: number | string): Expression<SqlBool> {
  const tests = columns.map((column) => sql`${sql.ref(column)} = ${id}`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

export function isOwnedBy({ by, isByLogin }: Ownership<AnyRow>, { personId, loginId }: Owner): Expression<SqlBool> {
  // As text, since the sign-in provider keeps a login's id so.
  return holds(by, isByLogin ? String(loginId ?? 0) : personId);
}
