import type { Store } from './store';
import type { Db } from './tables';

export async function readSetting(db: Db, key: string): Promise<string | undefined> {
  return (await db.selectFrom('settings').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

/** Reads a setting that is made once and then shared by every server, such as a key. */
export async function settingMadeOnce(store: Store, key: string, make: () => string): Promise<string> {
  const stored = await readSetting(store.read, key);
  if (stored !== undefined) return stored;
  await store.write((db) =>
    db
      .insertInto('settings')
      .values({ key, value: make() })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return settingMadeOnce(store, key, make);
}
