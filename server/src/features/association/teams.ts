import { dateIn } from '@ajour/shared-domain/dates';
import type { Context, Team } from '#platform/calls';
import { isAmong } from '#platform/database';
import { byName } from '#platform/lists';

/** The teams in which the caller may make this call, by name, without the archived ones. */
export async function activeTeams(ctx: Context): Promise<(Team & { church: string })[]> {
  const teams = await ctx.db
    .selectFrom('teams')
    .innerJoin('organizations', 'organizations.id', 'teams.organizationId')
    .selectAll('teams')
    .select('organizations.name as church')
    .where(isAmong(ctx.db, 'teams.id', await ctx.callableTeamIds()))
    .where('teams.isArchived', '=', 0)
    .where('organizations.isArchived', '=', 0)
    .orderBy('teams.id')
    .execute();
  return byName(teams.map((team) => ({ ...team, today: dateIn(team.timeZone, ctx.now) })));
}
