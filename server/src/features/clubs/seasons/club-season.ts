import type { ClubInSeason } from '@ajour/shared-domain/clubs';
import { clubs } from '#core/directory';
import type { Context, Team } from '#platform/calls';
import type { Row } from '#platform/database';
import { type Season, seasons } from './seasons';

export interface ClubSeason {
  team: Team;
  club: Row<'clubs'>;
  season: Season;
  /** The columns that a record in this club and season starts with. */
  place: ClubInSeason & { teamId: number };
}

/** The club and the season that a call names, if the caller may make it there. */
export async function getClubSeason(ctx: Context, { clubId, clubSeasonId }: ClubInSeason): Promise<ClubSeason> {
  const club = await clubs.get(ctx, clubId, 'clubId');
  const team = await ctx.team(club.teamId);
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  return { team, club, season, place: { teamId: team.id, clubId, clubSeasonId } };
}
