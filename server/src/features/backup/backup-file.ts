import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import {
  connect,
  failureAt,
  placeOf,
  type Store,
  type StoreLocation,
  sqliteFileIn,
  tableNames,
  writeDurably,
} from '#platform/database';
import { causeOf, Failure } from '#platform/refusals';
import type { Summary } from './format';
import { checkBackup, NotABackup, readBackup } from './read-backup';
import { restorePostgres } from './restore-postgres';
import { restoreSqlite } from './restore-sqlite';
import { writeBackup } from './write-backup';

/** Changes nothing in the store, and so does not migrate it either. */
export async function backUpTo(file: string, location: StoreLocation): Promise<Summary> {
  const store = await existingStore(location);
  try {
    await refuseOtherFile(file);
    return await writeDurably(file, (draft) => writeBackup(store, createWriteStream(draft), new Date()));
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`Cannot write the backup ${file}: ${causeOf(error)}`);
  } finally {
    await store.close();
  }
}

/** The whole file is checked before the store is touched. */
export async function restoreFrom(
  file: string,
  location: StoreLocation,
  { replace }: { replace: boolean },
): Promise<Summary> {
  const open = (): Readable => createReadStream(file);
  const summary = await checkBackup(open());
  await (location.databaseUrl ? restorePostgres : restoreSqlite)(open, location, replace).catch((error: unknown) => {
    throw failureAt(location, error);
  });
  return summary;
}

/** A nightly job with the wrong folder must fail, and not back up a new, empty store. */
async function existingStore(location: StoreLocation): Promise<Store> {
  const nothing = new Failure(`There is nothing to back up in ${placeOf(location)}.`);
  if (!location.databaseUrl && !existsSync(sqliteFileIn(location.data))) throw nothing;
  let store: Store | undefined;
  try {
    store = await connect(location);
    if (!(await tableNames(store.read, store.dialect)).includes('migrations')) throw nothing;
    return store;
  } catch (error) {
    await store?.close();
    throw failureAt(location, error);
  }
}

/** An earlier backup may be overwritten, but a slip must not cost another file, such as the database. */
async function refuseOtherFile(file: string): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isFile()) {
    const parts = readBackup(createReadStream(file));
    const first = await parts.next().catch((error: unknown) => error);
    await parts.return(undefined);
    if (!(first instanceof NotABackup)) return;
  }
  throw new Failure(`${file} exists and is not an Ajour backup. Give another file name.`);
}
