import type { Store } from '#platform/database';

/** From now on each write is rolled back after its last statement and run again, as one that is locked out would be. */
export function rollBackFirstTries(store: Store): void {
  const write = store.write.bind(store);
  const lockedOut = new Error('Locked out');
  store.write = async (work, options) => {
    await write((db) => work(db).then(() => Promise.reject(lockedOut)), options).catch((error: unknown) => {
      if (error !== lockedOut) throw error;
    });
    return write(work, options);
  };
}
