import type { Checked } from '@ajour/shared-domain/api';
import type { previewSeasonStart, startSeason } from '@ajour/shared-domain/association';
import type * as z from 'zod';
import { assertNotArchived, proposeToMembers, type Season, seasonBefore, seasons } from '#features/clubs';
import type { Context } from '#platform/calls';
import { conflict } from '#platform/refusals';
import { planSeason, type SeasonPlan } from './season-plan';
import { activeTeams } from './teams';

async function seasonToStart(ctx: Context, clubSeasonId: number): Promise<Season> {
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  assertNotArchived(season);
  if (!(await seasonBefore(ctx.db, season)))
    throw conflict({ code: 'noSeasonToRepeat', params: { season: season.name } });
  return season;
}

export async function previewStart(
  ctx: Context,
  { clubSeasonId }: Checked<typeof previewSeasonStart>,
): Promise<SeasonPlan[]> {
  const season = await seasonToStart(ctx, clubSeasonId);
  const plans: SeasonPlan[] = [];
  for (const team of await activeTeams(ctx)) plans.push(await planSeason(ctx.db, team, season));
  return plans;
}

/** A call starts one team, so each team has a transaction of its own and a refusal stops no other. */
export async function startTeam(
  ctx: Context,
  { teamId, clubSeasonId, isAnnounced, shownTotal }: Checked<typeof startSeason>,
): Promise<z.output<typeof startSeason.output>> {
  // This takes the team's lock before the plan is made, so the second of two starts at once finds nothing to add.
  const team = await ctx.team(teamId, 'teamId');
  const plan = await planSeason(ctx.db, team, await seasonToStart(ctx, clubSeasonId));
  if (plan.closedClubs.length > 0)
    throw conflict({ code: 'clubsClosedSeason', params: { clubs: plan.closedClubs.join(', ') } });
  if (plan.proposals > 0 && shownTotal !== undefined && shownTotal !== plan.totalProposed)
    throw conflict({ code: 'startChanged' });

  for (const round of plan.rounds)
    await proposeToMembers(ctx, { ...round, clubSeasonId, basis: 'lastSeason', isAnnounced });
  // Each round warns of the members that it could not tell. One count serves a whole association better.
  const unreached = ctx.warnings.splice(0).reduce((total, { params }) => total + Number(params?.count ?? 0), 0);
  return { ...plan, unreached };
}
