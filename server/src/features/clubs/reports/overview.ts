import type { clubOverview } from '@ajour/shared-domain/clubs';
import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { clubsOf } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT } from '#platform/database';
import { withSummaries } from '../figures/summaries';
import { loadMilestones } from '../seasons/closed-seasons';
import { seasons } from '../seasons/seasons';

export async function clubsOverview(
  ctx: Context,
  { clubSeasonId, asOf }: { clubSeasonId: number; asOf?: string | undefined },
): Promise<z.output<typeof clubOverview>[]> {
  const team = await ctx.currentTeam();
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const active = (await clubsOf(ctx, { teamId: team.id })).filter((club) => !club.isArchived);
  if (active.length === 0) return [];

  const pending = await ctx.db
    .selectFrom('clubProposals')
    .select(['clubId', COUNT])
    .where((where) => where.and({ teamId: team.id, clubSeasonId }))
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .groupBy('clubId')
    .execute();

  const { isClosed } = await loadMilestones(
    ctx.db,
    active.map(({ id }) => id),
    season,
  );

  return withSummaries(
    ctx,
    season,
    active.map(({ id, name }) => ({
      clubId: id,
      clubName: name,
      isClosed: isClosed(id),
      date: asOf ?? team.today,
      pendingProposals: pending.find(({ clubId }) => clubId === id)?.count ?? 0,
    })),
  );
}
