import type { Problem } from '@ajour/shared-domain/api';
import type { LeagueScope } from '@ajour/shared-domain/leagues';
import type { Context, Team } from '#platform/calls';
import { forbidden, Refusal } from '#platform/refusals';

/** Who a league, league team or tag belongs to: a team's id, or null for the association. */
export type Owner = number | null;

/** The owner that a call names, if the caller may act for it. */
export async function ownerOf(ctx: Context, { isAssociationWide }: LeagueScope): Promise<Owner> {
  if (!isAssociationWide) return (await ctx.currentTeam()).id;
  if (!ctx.can('association.manage', null)) throw forbidden();
  ctx.acrossTeams();
  return null;
}

export async function ownersOf(ctx: Context, scope: LeagueScope): Promise<Owner[]> {
  const owner = await ownerOf(ctx, scope);
  return scope.isAssociationWide === undefined && ctx.can('association.manage', null) ? [owner, null] : [owner];
}

/** The association has no zone, so its days and hours are those of the team that the caller is in. */
export async function callersCalendar(ctx: Context): Promise<Pick<Team, 'timeZone' | 'today'>> {
  const teamId = ctx.caller.selectedTeamId ?? ctx.actor.ownTeamId ?? (await ctx.callableTeamIds())[0];
  return teamId === undefined ? { timeZone: 'UTC', today: ctx.now.toISOString().slice(0, 10) } : ctx.team(teamId);
}

/** The same answer for another team's record as for one that does not exist. */
export function outside(code: Problem['code'], field: string, id: number): Refusal {
  return new Refusal(404, [{ code, field, params: { id } }]);
}
