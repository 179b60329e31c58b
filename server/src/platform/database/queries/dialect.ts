import { type Expression, PostgresIntrospector, type SqlBool, sql } from 'kysely';
import type { Db } from '../tables';

export function isPostgres(db: Db): boolean {
  return db.introspection instanceof PostgresIntrospector;
}

/** As `in`, for a list of any length: it is bound as one value, so one statement serves and is planned once. */
export function isAmong(db: Db, column: string, values: Iterable<string | number>): Expression<SqlBool> {
  return isPostgres(db)
    ? sql`${sql.ref(column)} = any(${[...values]})`
    : sql`${sql.ref(column)} in (select value from json_each(${JSON.stringify([...values])}))`;
}

/**
 * For a broad condition beside a list of ids. SQLite takes any indexed value to match about ten rows, so it would
 * go through a whole team rather than look up three ids. No index can serve the condition in this form.
 */
export function withoutIndex(condition: Expression<SqlBool>): Expression<SqlBool> {
  return sql`coalesce(${condition}, false)`;
}
