import type { Readable } from 'node:stream';
import { sql } from 'kysely';
import { connect, type Db, isServed, type StoreLocation, tableNames } from '#platform/database';
import { holdsData } from './catalogue';
import { readLastIds } from './last-ids';
import { loadBackup } from './load-backup';
import { inUse, notEmpty } from './restore-refusals';

const dialect = 'postgres';

/** One transaction, from dropping the old tables to the last migration. */
export async function restorePostgres(open: () => Readable, location: StoreLocation, replace: boolean): Promise<void> {
  const store = await connect(location);
  const restore = async (db: Db): Promise<void> => {
    if (await isServed(db)) throw inUse(location);
    if (!replace && (await holdsData(db, dialect))) throw notEmpty(location);
    const usedIds = await readLastIds(db, dialect);
    for (const table of await tableNames(db, dialect)) await sql`drop table ${sql.table(table)} cascade`.execute(db);
    await loadBackup(open(), { db, dialect, usedIds, withReferencesDeferred: (load) => withoutForeignKeys(db, load) });
    // Without statistics the first queries on a large ledger would be planned as for an empty one.
    for (const table of await tableNames(db, dialect)) await sql`analyze ${sql.table(table)}`.execute(db);
  };
  await store.write(restore, { exclusive: true }).finally(() => store.close());
}

/** Only a superuser may turn the checks off, but the tables' owner may drop the keys and add them again. */
async function withoutForeignKeys(db: Db, load: () => Promise<void>): Promise<void> {
  const { rows: keys } = await sql<{ owner: string; name: string; definition: string }>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = quote_ident(current_schema())::regnamespace`.execute(db);
  for (const { owner, name } of keys)
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(db);
  await load();
  for (const { owner, name, definition } of keys)
    await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(db);
}
