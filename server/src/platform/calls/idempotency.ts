import type { IncomingHttpHeaders } from 'node:http';
import type { Reply } from '@ajour/shared-domain/api';
import { hashOf } from '#platform/secrets';
import type { Context } from './context';

export interface Idempotency {
  key: string;
  /** The caller takes an unanswered request back: it gets its reply if it has run, and otherwise it never runs. */
  isTakenBack: boolean;
}

export function idempotencyOf(headers: IncomingHttpHeaders): Idempotency | undefined {
  const key = headers['idempotency-key'];
  return key ? { key: String(key), isTakenBack: headers['idempotency-take-back'] === 'true' } : undefined;
}

/**
 * Runs `work` once for a login's key, call and input. A repeat gets the first reply. Work that gives no reply still
 * uses the key up, and its repeats get none either.
 */
export async function onlyOnce(
  ctx: Context,
  identity: unknown,
  work: () => Promise<Reply | undefined>,
): Promise<Reply | undefined> {
  const hash = hashOf(JSON.stringify([ctx.actor.loginId, ctx.caller.selectedTeamId, identity]));
  // On PostgreSQL this waits for a twin that is still under way.
  const claimed = await ctx.db
    .insertInto('idempotencyKeys')
    .values({ hash, createdAt: ctx.now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('hash')
    .executeTakeFirst();

  if (!claimed) {
    const first = await ctx.db
      .selectFrom('idempotencyKeys')
      .select('reply')
      .where('hash', '=', hash)
      .executeTakeFirstOrThrow();
    return first.reply === null ? undefined : (JSON.parse(first.reply) as Reply);
  }
  const reply = await work();
  if (!reply) return undefined;
  await ctx.db
    .updateTable('idempotencyKeys')
    .set({ reply: JSON.stringify(reply) })
    .where('hash', '=', hash)
    .execute();
  return reply;
}
