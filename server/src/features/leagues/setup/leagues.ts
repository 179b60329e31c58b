import type { Checked } from '@ajour/shared-domain/api';
import { CALCULATION_MODE } from '@ajour/shared-domain/clubs';
import type * as calls from '@ajour/shared-domain/leagues';
import { LEAGUE_COLORS, type League, type LeagueSummary } from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { describeLeagueTeams, placeLeagueTeams } from './league-teams';
import { leagues, leagueTeams } from './owned-records';
import { ownersOf } from './owners';

function summaryOf(league: Row<'leagues'>): Row<'leagues'> & LeagueSummary {
  return { ...league, isAssociationWide: league.teamId === null };
}

async function describe(ctx: Context, rows: readonly Row<'leagues'>[], choice: calls.MemberChoice): Promise<League[]> {
  const placed = await ctx.db
    .selectFrom('leagueTeams')
    .selectAll()
    .where('leagueId', 'in', [0, ...rows.map(({ id }) => id)])
    .orderBy('id')
    .execute();
  const teams = groupBy(await describeLeagueTeams(ctx, placed, choice), ({ leagueId }) => leagueId);
  return rows.map((league) => ({ ...summaryOf(league), isCustom: true, leagueTeams: teams.get(league.id) ?? [] }));
}

export async function listLeagues(ctx: Context, input: Checked<typeof calls.listLeagues>): Promise<League[]> {
  return describe(ctx, await leagues.ownedBy(ctx.db, await ownersOf(ctx, input)), input);
}

export async function listVisibleLeagues(ctx: Context): Promise<LeagueSummary[]> {
  return (await leagues.ownedBy(ctx.db, [(await ctx.currentTeam()).id, null])).map(summaryOf);
}

export async function saveLeague(ctx: Context, input: Checked<typeof calls.saveLeague>): Promise<League> {
  if (input.difference) await placeLeagueTeams(ctx, input.difference);
  const { before, owner } = await leagues.open(ctx, input);
  const values = {
    ...(await leagues.named(ctx, owner, input)),
    ...LEAGUE_COLORS,
    calculationMode: input.calculationMode ?? before?.calculationMode ?? CALCULATION_MODE.cutAt100,
  };
  const league = before
    ? await leagues.update(ctx, before, { ...values, version: input.version })
    : await leagues.insert(ctx, values);
  const [saved] = await describe(ctx, [league], input);
  return saved as League;
}

export async function deleteLeague(ctx: Context, { leagueId }: { leagueId: number }): Promise<void> {
  const league = await leagues.get(ctx, leagueId, 'leagueId');
  const attached = await ctx.db.selectFrom('leagueTeams').selectAll().where('leagueId', '=', leagueId).execute();
  for (const leagueTeam of attached) await leagueTeams.update(ctx, leagueTeam, { leagueId: null });
  await leagues.remove(ctx, league);
}
