import type { Reply } from '@ajour/shared-domain/api';
import { hashOf } from '#platform/secrets';
import type { Context } from './context';

/** Runs `work` once for a login's key, call and input. A repeat gets the first reply. */
export async function onlyOnce(ctx: Context, identity: unknown, work: () => Promise<Reply>): Promise<Reply> {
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
    return JSON.parse(first.reply ?? '') as Reply;
  }
  const reply = await work();
  await ctx.db
    .updateTable('idempotencyKeys')
    .set({ reply: JSON.stringify(reply) })
    .where('hash', '=', hash)
    .execute();
  return reply;
}
