import type { AdapterPayload } from 'oidc-provider';
import type { Store } from '#platform/database';
import { oidcAdapter, recordKey } from './oidc-adapter';

export interface ShortLived<Value> {
  put(id: string, value: Value): Promise<void>;
  find(id: string): Promise<Value | undefined>;
  /** Of two that take it at once, on any servers, one gets it. */
  take(id: string): Promise<Value | undefined>;
}

/**
 * What a sign-in remembers between two requests, kept with the provider's records. A value with an `accountId` goes
 * when that login's password is set. Not for use inside a write.
 */
export function shortLived<Value extends object>(model: string, seconds: number): (store: Store) => ShortLived<Value> {
  return (store) => ({
    put: async (id, value) => void (await oidcAdapter(store, model).upsert(id, value as AdapterPayload, seconds)),
    find: async (id) => (await oidcAdapter(store, model).find(id)) as Value | undefined,
    async take(id) {
      const row = await store.write((db) =>
        db
          .deleteFrom('oidcRecords')
          .where('key', '=', recordKey(model, id))
          .where('expiresAt', '>', new Date().toISOString())
          .returning('payload')
          .executeTakeFirst(),
      );
      return row && (JSON.parse(row.payload) as Value);
    },
  });
}
