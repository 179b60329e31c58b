import { Failure } from '#platform/refusals';
import { MIGRATIONS } from './migrations';
import { schemaBuilder } from './schema-builder';
import type { Dialect, Store } from './store';
import type { Db } from './tables';

export async function appliedMigrations(db: Db): Promise<string[]> {
  return (await db.selectFrom('migrations').select('name').orderBy('name').execute()).map(({ name }) => name);
}

export function refuseNewer(what: 'database' | 'backup', migrations: readonly string[]): void {
  const unknown = migrations.find((name) => !Object.hasOwn(MIGRATIONS, name));
  if (unknown) throw new Failure(`This ${what} is from a newer Ajour (it has migration ${unknown}). Upgrade Ajour.`);
}

export interface MigrateOptions {
  /** The migrations to have, when not all of them. */
  level?: readonly string[];
  /** Runs before a database that is already in use gets the first migration that it lacks. */
  beforeUpgrade?: ((firstMissing: string) => Promise<void>) | undefined;
}

export async function applyMigrations(db: Db, dialect: Dialect, options: MigrateOptions = {}): Promise<void> {
  const { level = Object.keys(MIGRATIONS), beforeUpgrade } = options;
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('appliedAt', 'text', (column) => column.notNull())
    .execute();
  const applied = await appliedMigrations(db);
  refuseNewer('database', applied);

  const missing = Object.entries(MIGRATIONS).filter(([name]) => level.includes(name) && !applied.includes(name));
  if (missing[0] && applied.length > 0) await beforeUpgrade?.(missing[0][0]);
  for (const [name, migration] of missing) {
    await migration(schemaBuilder(db, dialect));
    await db.insertInto('migrations').values({ name, appliedAt: new Date().toISOString() }).execute();
  }
}

/** Applies what is missing, in one transaction and under a lock, so that servers may start together. */
export function migrate(store: Store, options?: MigrateOptions): Promise<void> {
  return store.write((db) => applyMigrations(db, store.dialect, options), { exclusive: true });
}
