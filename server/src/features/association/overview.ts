import type { Checked } from '@ajour/shared-domain/api';
import type { getAssociationOverview } from '@ajour/shared-domain/association';
import { dateIn } from '@ajour/shared-domain/dates';
import { sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { loadBookkeeping } from '#core/banking';
import { shortfall } from '#core/ledger';
import { seasons, withSummaries } from '#features/clubs';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import { activeTeams } from './teams';

/** It takes the same few statements however many teams there are. */
export async function associationOverview(
  ctx: Context,
  { clubSeasonId, asOf }: Checked<typeof getAssociationOverview>,
): Promise<z.output<typeof getAssociationOverview.output>> {
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const teams = await activeTeams(ctx);
  const teamIds = teams.map(({ id }) => id);
  const bookkeepingOf = await loadBookkeeping(ctx, teamIds);

  // Archived clubs are read too, since their money is part of the seasons that they were in.
  const allClubs = await ctx.db
    .selectFrom('clubs')
    .select(['id as clubId', 'teamId', 'isArchived'])
    .where(isAmong(ctx.db, 'teamId', teamIds))
    .orderBy('nameKey')
    .execute();
  const dated = teams.flatMap(({ id, today }) =>
    allClubs.filter(({ teamId }) => teamId === id).map((club) => ({ ...club, date: asOf ?? today })),
  );
  const clubsOf = groupBy(await withSummaries(ctx, season, dated), ({ teamId }) => teamId);

  return teams.map(({ id: teamId, name, church, currency, timeZone }) => {
    const clubs = clubsOf.get(teamId) ?? [];
    const totalPaid = sum(clubs.map((club) => club.totalPaid));
    const totalDue = sum(clubs.map((club) => club.totalDue));
    const { waiting, lastImportAt, lastClosedMonth } = bookkeepingOf(teamId);
    return {
      teamId,
      name,
      church,
      currency,
      clubIds: clubs.filter(({ isArchived }) => !isArchived).map(({ clubId }) => clubId),
      totalTarget: sum(clubs.map((club) => club.totalTarget)),
      totalPaid,
      totalDue,
      totalMissing: shortfall(totalDue, totalPaid),
      counted: clubs.reduce((total, club) => total + club.counted, 0),
      onTrack: clubs.reduce((total, club) => total + club.onTrack, 0),
      waiting,
      lastImportDate: lastImportAt && dateIn(timeZone, new Date(lastImportAt)),
      lastClosedMonth,
      mayWrite: ctx.can('messages.send', teamId),
    };
  });
}
