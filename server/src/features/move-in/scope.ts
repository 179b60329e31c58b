import { seasonPeriod } from '@ajour/shared-domain/clubs';
import type { ImportDestination } from '@ajour/shared-domain/imports';
import { type Scope, teamScope } from '#core/imports';
import type { TeamSeason } from '#core/ledger';
import { allSeasons, assertNotArchived, type Season, seasonOn, seasons } from '#features/clubs';
import type { Context } from '#platform/calls';

/** Without a season, a move brings people and no figures. */
export type MoveInScope = Scope & { season?: TeamSeason };

export const teamSeason = (teamId: number, season: Season): TeamSeason => ({
  ...seasonPeriod(season),
  teamId,
  clubSeasonId: season.id,
});

/** A season that runs over New Year is known by the year in its name, or else by its first. */
function yearOf({ name, startDateLocal, endDateLocal }: Season): number {
  const [first = '', last = ''] = [startDateLocal, endDateLocal].map((date) => date.slice(0, 4));
  return Number(name.includes(last) && !name.includes(first) ? last : first);
}

export async function moveInScope(ctx: Context, destination: ImportDestination): Promise<MoveInScope> {
  const { team } = await teamScope(ctx, destination);
  const season = destination.clubSeasonId
    ? await seasons.get(ctx, destination.clubSeasonId, 'clubSeasonId')
    : seasonOn(team.today, await allSeasons(ctx.db));
  if (!season) return { team, year: Number(team.today.slice(0, 4)) };
  assertNotArchived(season);
  return { team, clubSeasonId: season.id, year: yearOf(season), season: teamSeason(team.id, season) };
}
