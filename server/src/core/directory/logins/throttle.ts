import { nameKey } from '@ajour/shared-domain/text';
import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import { Refusal } from '#platform/refusals';
import { hashOf } from '#platform/secrets';

const WINDOW_MINUTES = 15;

/** Counts an attempt under the key, and refuses those past the limit until the window ends. */
export async function countAttempt({ db, now }: Context, key: string, limit: number): Promise<void> {
  await db.deleteFrom('signInAttempts').where('key', '=', key).where('expiresAt', '<=', now.toISOString()).execute();
  const { count } = await db
    .insertInto('signInAttempts')
    .values({ key, count: 1, expiresAt: secondsAfter(now, WINDOW_MINUTES * 60) })
    .onConflict((existing) =>
      existing.column('key').doUpdateSet((set) => ({ count: set('signInAttempts.count', '+', 1) })),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  if (count > limit) throw new Refusal(429, [{ code: 'tooManyAttempts', params: { minutes: WINDOW_MINUTES } }]);
}

/** The key under which the passwords tried for a sign-in name are counted. */
export const guessesAt = (name: string): string => hashOf(`name ${nameKey(name)}`);

export async function forgetAttempts({ db }: Context, key: string): Promise<void> {
  await db.deleteFrom('signInAttempts').where('key', '=', key).execute();
}
