import { sql } from 'kysely';
import type { Db, Dialect } from '#platform/database';

interface Trigger {
  /** As `drop trigger` wants it. */
  name: string;
  definition: string;
}

const TRIGGERS = {
  sqlite: sql<Trigger>`select '"' || name || '"' as name, sql as definition from sqlite_master where type = 'trigger'`,
  postgres: sql<Trigger>`
    select format('%I on %s', tgname, tgrelid::regclass) as name, pg_get_triggerdef(pg_trigger.oid) as definition
    from pg_trigger join pg_class on pg_class.oid = tgrelid
    where not tgisinternal and relnamespace = quote_ident(current_schema())::regnamespace`,
};

/** A backup already holds what the triggers wrote, and they would write it again for every row that is loaded. */
export async function withoutTriggers(db: Db, dialect: Dialect, load: () => Promise<void>): Promise<void> {
  const { rows: triggers } = await TRIGGERS[dialect].execute(db);
  for (const { name } of triggers) await sql.raw(`drop trigger ${name}`).execute(db);
  await load();
  for (const { definition } of triggers) await sql.raw(definition).execute(db);
}
