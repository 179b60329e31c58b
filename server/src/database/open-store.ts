import { resolve } from 'node:path';
import { causeOf, Failure } from '../failure';
import { migrate } from './migrate';
import { openPostgresStore } from './postgres-store';
import { openSqliteStore } from './sqlite-store';
import type { Store } from './store';

export interface StoreLocation {
  data: string;
  databaseUrl?: string | undefined;
}

/** Opens the store and brings it up to date. */
export async function openStore({ data, databaseUrl }: StoreLocation): Promise<Store> {
  let store: Store | undefined;
  try {
    store = databaseUrl ? openPostgresStore(databaseUrl) : await openSqliteStore(data);
    await migrate(store);
    return store;
  } catch (error) {
    await store?.close();
    if (error instanceof Failure) throw error;
    // Only the host is named, since the address may hold a password.
    const place = databaseUrl ? `the database at ${new URL(databaseUrl).host}` : `the data folder ${resolve(data)}`;
    throw new Failure(`Cannot use ${place}: ${causeOf(error)}`);
  }
}
