import type { Services } from '#platform/calls';
import { daysAfter } from '#platform/clock';

/** Removes what has expired. Unfinished imports and stored replies hold personal data, and go after a day. */
export async function sweep({ store, clock }: Services): Promise<void> {
  const now = clock.now();
  await store.write(async (db) => {
    await db
      .deleteFrom('imports')
      .where('completedAt', 'is', null)
      .where('verifiedAt', '<', daysAfter(now, -1))
      .execute();
    await db.deleteFrom('idempotencyKeys').where('createdAt', '<', daysAfter(now, -1)).execute();
    // An expired link opens nothing, but shows whose invitation went unanswered.
    await db.deleteFrom('accountLinks').where('expiresAt', '<', daysAfter(now, -90)).execute();
    await db.deleteFrom('telegramLinks').where('expiresAt', '<', now.toISOString()).execute();
    await db.deleteFrom('messages').where('teamId', 'is', null).where('createdAt', '<', daysAfter(now, -1)).execute();
    await db.deleteFrom('signInAttempts').where('expiresAt', '<', now.toISOString()).execute();
    await db.deleteFrom('oidcRecords').where('expiresAt', '<', new Date().toISOString()).execute();
  });
}
