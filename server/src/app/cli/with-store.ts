import { fileURLToPath } from 'node:url';
import { Context } from '#platform/calls';
import { createClock } from '#platform/clock';
import { openStore, readSetting } from '#platform/database';
import type { Settings } from '#platform/settings';
import { createServices } from '../create-services';
import type { StoreOptions } from './options';

/** Where the running server notes its addresses, for the commands that run beside it. */
export const LAST_SERVED = 'key.lastServed';

/** The folder that holds `server`, `shell` and the remotes. The command runs from `server/dist`. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function tellOfCopy(folder: string): void {
  console.warn(`Upgrading the database. A copy of it as it was is kept in ${folder}`);
}

/** Runs a command on the store, with the rights of a global administrator. */
export async function withStore<Result>(
  options: StoreOptions,
  work: (ctx: Context) => Promise<Result>,
): Promise<Result> {
  const store = await openStore(options, tellOfCopy);
  try {
    const served = JSON.parse((await readSetting(store.read, LAST_SERVED)) ?? '{}') as Partial<Settings>;
    const settings: Settings = {
      publicUrl: options.publicUrl ?? served.publicUrl ?? 'http://127.0.0.1:3000',
      allowedOrigins: served.allowedOrigins ?? [],
      allowOverrides: false,
      rateLimit: 0,
      trustProxy: false,
      features: [],
    };
    return await work(Context.system(await createServices({ store, clock: createClock(), settings, root: ROOT })));
  } finally {
    await store.close();
  }
}
