import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/leagues';
import type { Context } from '#platform/calls';
import type { Row } from '#platform/database';
import { invalid } from '#platform/refusals';
import { addMembers } from '../standings/members';
import { criteriaOf, removeCriteria, saveCriteria } from './criteria';
import { leagues, leagueTeams } from './owned-records';
import { ownersOf } from './owners';

type Input = Checked<typeof calls.saveLeagueTeam>;

export async function describeLeagueTeams(
  ctx: Context,
  rows: readonly Row<'leagueTeams'>[],
  { withMembers = true }: calls.MemberChoice,
): Promise<calls.LeagueTeam[]> {
  const criteria = await criteriaOf(ctx.db, rows);
  const teams = rows.map((row) => ({ ...row, leagueTeamCriteria: criteria.get(row.id) ?? [] }));
  return withMembers ? addMembers(ctx, teams) : teams;
}

export async function listLeagueTeams(
  ctx: Context,
  input: Checked<typeof calls.listLeagueTeams>,
): Promise<calls.LeagueTeam[]> {
  const all = await leagueTeams.ownedBy(ctx.db, await ownersOf(ctx, input));
  const wanted = input.filterAvailableLeagueTeams ? all.filter(({ leagueId }) => leagueId === null) : all;
  return describeLeagueTeams(ctx, wanted, input);
}

/**
 * A league team belongs to its league's owner. A team's own passes to the association when it joins an
 * association-wide league, so that no team's administrator can change that league. Nothing passes to a team.
 */
async function store(ctx: Context, input: Input): Promise<Row<'leagueTeams'>> {
  const league = input.leagueId ? await leagues.get(ctx, input.leagueId, 'leagueId') : undefined;
  const { before, owner } =
    league && !input.id ? { before: undefined, owner: league.teamId } : await leagueTeams.open(ctx, input);
  if (league?.teamId && league.teamId !== owner)
    throw invalid({ code: 'leagueTeamOutside', field: 'leagueId', params: { name: input.name } });

  const values = {
    ...(await leagueTeams.named(ctx, league ? league.teamId : owner, input)),
    leagueId: input.leagueId === undefined ? (before?.leagueId ?? null) : (league?.id ?? null),
  };
  return before
    ? leagueTeams.update(ctx, before, { ...values, version: input.version })
    : leagueTeams.insert(ctx, values);
}

export async function saveLeagueTeam(ctx: Context, input: Input): Promise<calls.LeagueTeam> {
  if (input.difference) await saveCriteria(ctx, input.difference);
  const [saved] = await describeLeagueTeams(ctx, [await store(ctx, input)], input);
  return saved as calls.LeagueTeam;
}

export async function placeLeagueTeams(ctx: Context, input: Checked<typeof calls.placeLeagueTeams>): Promise<void> {
  // Each record is checked against its own owner, and an empty list has none.
  ctx.acrossTeams();
  for (const { id, leagueId, name } of input.leagueTeams)
    await store(ctx, { id, leagueId, name: name ?? (await leagueTeams.get(ctx, id, 'id')).name });
}

export async function deleteLeagueTeam(ctx: Context, { leagueId: id }: { leagueId: number }): Promise<void> {
  const leagueTeam = await leagueTeams.get(ctx, id, 'leagueId');
  await leagueTeams.traceLinks(ctx, leagueTeam, await removeCriteria(ctx.db, 'leagueTeamId', [id]), []);
  await leagueTeams.remove(ctx, leagueTeam);
}
