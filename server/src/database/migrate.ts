import { Failure } from '../failure';
import { MIGRATIONS } from './migrations';
import { schemaBuilder } from './schema-builder';
import type { Store } from './store';

/** Applies what is missing, in one transaction and under a lock, so that servers may start together. */
export async function migrate(store: Store): Promise<void> {
  await store.write(
    async (db) => {
      await db.schema
        .createTable('migrations')
        .ifNotExists()
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('appliedAt', 'text', (column) => column.notNull())
        .execute();
      const applied = (await db.selectFrom('migrations').select('name').execute()).map(({ name }) => name);

      const unknown = applied.find((name) => !(name in MIGRATIONS));
      if (unknown)
        throw new Failure(`This database is from a newer Ajour (it has migration ${unknown}). Upgrade Ajour.`);

      for (const [name, migration] of Object.entries(MIGRATIONS)) {
        if (applied.includes(name)) continue;
        await migration(schemaBuilder(db, store.dialect));
        await db.insertInto('migrations').values({ name, appliedAt: new Date().toISOString() }).execute();
      }
    },
    { exclusive: true },
  );
}
