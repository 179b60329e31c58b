import { sql } from 'kysely';
import type { Dialect } from './store';
import type { Db } from './tables';

/** The keys in `settings` stay, since running servers hold them. */
const KEPT = ['migrations', 'settings'];

export async function tableNames(db: Db, dialect: Dialect): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string }>`select name from sqlite_master where type = 'table' and name not like 'sqlite_%'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name).sort();
}

/** Removes all data. Ids go on from where they were, so that no old token names a new login. */
export async function eraseStore(db: Db, dialect: Dialect): Promise<void> {
  const tables = (await tableNames(db, dialect)).filter((name) => !KEPT.includes(name)).map((name) => sql.table(name));
  if (dialect === 'postgres') {
    await sql`truncate ${sql.join(tables)}`.execute(db);
  } else {
    await sql`pragma defer_foreign_keys = on`.execute(db);
    for (const table of tables) await sql`delete from ${table}`.execute(db);
  }
  await db.deleteFrom('settings').where('key', 'not like', 'key.%').execute();
}
