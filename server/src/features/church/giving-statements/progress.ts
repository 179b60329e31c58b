import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';

/** Statements between two notes. */
const STEP = 50;
const KEPT_SECONDS = 3600;

/** Notes how far a document has come. The note is in the database, since another thread or server is asked for it. */
export function progressNoter(
  ctx: Context,
  teamId: number,
  key: string,
  total: number,
): (done: number) => Promise<void> {
  return async (done) => {
    if (total <= STEP || done % STEP !== 0) return;
    await ctx.write(async ({ db, now }) => {
      if (done === 0)
        await db.deleteFrom('statementProgress').where('startedAt', '<', secondsAfter(now, -KEPT_SECONDS)).execute();
      await db
        .insertInto('statementProgress')
        .values({ key: `${teamId} ${key}`, teamId, done, total, startedAt: now.toISOString() })
        .onConflict((existing) => existing.column('key').doUpdateSet({ done, total }))
        .execute();
    });
  };
}

export async function readProgress(
  ctx: Context,
  { progressKey }: { progressKey: string },
): Promise<{ done: number; total: number }> {
  const key = `${(await ctx.currentTeam()).id} ${progressKey}`;
  return (
    (await ctx.db.selectFrom('statementProgress').selectAll().where('key', '=', key).executeTakeFirst()) ?? {
      done: 0,
      total: 0,
    }
  );
}
