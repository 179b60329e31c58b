import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { notFound } from '#platform/refusals';
import { isReached } from './reach';

export async function assertAllReached(ctx: Context, teamId: number, ids: readonly number[]): Promise<void> {
  if ((await reachedAmong(ctx, teamId, ids)).size < new Set(ids).size) throw notFound('personIds');
}

/** The phone numbers of those among these people whom the caller administers in the team, by person id. */
export async function reachedAmong(
  ctx: Context,
  teamId: number,
  ids: readonly number[],
): Promise<Map<number, string | null>> {
  const rows = await ctx.db
    .selectFrom('people')
    .select(['id', 'cellPhone'])
    .where(isAmong(ctx.db, 'id', ids))
    .where(isReached(ctx, [teamId]))
    .execute();
  return new Map(rows.map(({ id, cellPhone }) => [id, cellPhone]));
}
