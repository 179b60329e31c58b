import type { Adapter, AdapterPayload } from 'oidc-provider';
import type { Store } from '#platform/database';
import { hashOf } from '#platform/secrets';

export const recordKey = (model: string, id: string): string => `${model}:${hashOf(id)}`;

/** Keeps the provider's sessions, codes and tokens in the database, so that any server can continue a sign-in. */
export function oidcAdapter(store: Store, model: string): Adapter {
  const keyOf = (id: string): string => recordKey(model, id);
  // A refresh token's id is the token itself, so it is left out of what is stored.
  const isSecret = model === 'RefreshToken';

  async function findBy(column: 'key' | 'uid', value: string): Promise<AdapterPayload | undefined> {
    const row = await store.read
      .selectFrom('oidcRecords')
      .select(['payload', 'consumedAt'])
      .where(column, '=', value)
      .where('expiresAt', '>', new Date().toISOString())
      .executeTakeFirst();
    return (
      row && { ...(JSON.parse(row.payload) as AdapterPayload), ...(row.consumedAt ? { consumed: row.consumedAt } : {}) }
    );
  }

  return {
    // Only clients that register themselves are stored without an expiry, and none can.
    async upsert(id, payload, expiresIn = 0) {
      const values = {
        payload: JSON.stringify(isSecret ? { ...payload, jti: undefined } : payload),
        grantId: model === 'Interaction' ? null : (payload.grantId ?? null),
        uid: model === 'Session' ? (payload.uid ?? null) : null,
        accountId: payload.accountId ?? null,
        expiresAt: new Date(Date.now() + expiresIn * 1000).toISOString(),
      };
      await store.write((db) =>
        db
          .insertInto('oidcRecords')
          .values({ key: keyOf(id), ...values })
          .onConflict((existing) => existing.column('key').doUpdateSet(values))
          .execute(),
      );
    },
    async find(id) {
      const payload = await findBy('key', keyOf(id));
      return payload && { ...payload, jti: id };
    },
    findByUid: (uid) => findBy('uid', uid),
    findByUserCode: async () => undefined,
    async consume(id) {
      await store.write((db) =>
        db
          .updateTable('oidcRecords')
          .set({ consumedAt: Math.floor(Date.now() / 1000) })
          .where('key', '=', keyOf(id))
          .execute(),
      );
    },
    async destroy(id) {
      await store.write((db) => db.deleteFrom('oidcRecords').where('key', '=', keyOf(id)).execute());
    },
    async revokeByGrantId(grantId) {
      await store.write((db) => db.deleteFrom('oidcRecords').where('grantId', '=', grantId).execute());
    },
  };
}
