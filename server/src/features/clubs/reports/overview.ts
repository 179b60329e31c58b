import type { clubOverview } from '@ajour/shared-domain/clubs';
import { AWAITING_ACCEPTANCE } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { clubsOf } from '#core/directory';
import type { Context } from '#platform/calls';
import { COUNT } from '#platform/database';
import { type ClubBook, loadClubBooks } from '../figures/club-books';
import { seasons } from '../seasons/seasons';
import { summarise } from './reports';

export async function clubsOverview(
  ctx: Context,
  { clubSeasonId }: { clubSeasonId: number },
): Promise<z.output<typeof clubOverview>[]> {
  const team = await ctx.currentTeam();
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const active = (await clubsOf(ctx, { teamId: team.id })).filter((club) => !club.isArchived);
  if (active.length === 0) return [];
  const clubIds = active.map(({ id }) => id);
  const books = await loadClubBooks(ctx.db, clubIds, season, [team.today]);
  const pending = await ctx.db
    .selectFrom('clubProposals')
    .select(['clubId', COUNT])
    .where((where) => where.and({ teamId: team.id, clubSeasonId }))
    .where('status', 'in', AWAITING_ACCEPTANCE)
    .groupBy('clubId')
    .execute();

  return active.map((club) => {
    const { on, milestones } = books.get(club.id) as ClubBook;
    return {
      ...summarise(on(team.today), milestones, team.today),
      clubId: club.id,
      clubName: club.name,
      pendingProposals: pending.find(({ clubId }) => clubId === club.id)?.count ?? 0,
    };
  });
}
