import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { sql } from 'kysely';
import { causeOf, Failure } from '#platform/refusals';
import { writeDurably } from './durable-file';
import { failureAt, type StoreLocation, sqliteFileIn } from './location';
import { migrate } from './migrate';
import { openPostgresStore } from './postgres/postgres-store';
import { openSqliteStore } from './sqlite/sqlite-store';
import type { Store } from './store';

export type { StoreLocation };

/** Opens the store as it is, whichever release made it. */
export async function connect({ data, databaseUrl }: StoreLocation): Promise<Store> {
  return databaseUrl ? openPostgresStore(databaseUrl) : openSqliteStore(data);
}

/** Opens the store and brings it up to date. SQLite is copied first, to a folder that `onCopy` is told of. */
export async function openStore(location: StoreLocation, onCopy?: (folder: string) => void): Promise<Store> {
  const store = await connect(location).catch((error: unknown) => {
    throw failureAt(location, error);
  });
  const keepCopy = async (migration: string): Promise<void> => {
    const folder = resolve(location.data, `before-${migration}`);
    await copyTo(store, folder);
    onCopy?.(folder);
  };
  try {
    await migrate(store, { beforeUpgrade: store.dialect === 'sqlite' ? keepCopy : undefined });
    return store;
  } catch (error) {
    await store.close();
    throw failureAt(location, error);
  }
}

/** The copy is a data folder of its own, which the release before can serve as it is. */
async function copyTo(store: Store, folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeDurably(sqliteFileIn(folder), (draft) => sql`vacuum into ${draft}`.execute(store.read));
  } catch (error) {
    throw new Failure(`The database was not upgraded, since it cannot be copied to ${folder}: ${causeOf(error)}`);
  }
}
