import type { OutputOf } from '@ajour/shared-domain/api';
import type { getOwnStandings } from '@ajour/shared-domain/leagues';
import { seasons } from '#features/clubs';
import type { Context } from '#platform/calls';
import { listVisibleLeagues } from '../setup/leagues';
import { type LineUp, loadLineUps } from './line-ups';
import { placings } from './placings';
import { loadScores, type ScoredLeague } from './scores';
import { viewerOf } from './viewer';

type OwnStandings = OutputOf<typeof getOwnStandings>;

export async function ownStandings(ctx: Context, { clubSeasonId }: { clubSeasonId: number }): Promise<OwnStandings> {
  const { today } = await ctx.currentTeam();
  const season = await seasons.get(ctx, clubSeasonId, 'clubSeasonId');
  const viewer = await viewerOf(ctx);

  const rows: OwnStandings['rows'] = [];
  for (const league of await namingCaller(ctx, await listVisibleLeagues(ctx))) {
    const [scores = []] = await loadScores(ctx, league, season, [today]);
    const table = placings(scores, viewer);
    const rankedTeams = table.filter(({ rank }) => rank !== null).length;
    rows.push(...table.filter(({ isOwn }) => isOwn).map((row) => ({ ...row, league, rankedTeams })));
  }
  return { ...viewer.hiding, rows };
}

/** Spares the ledger the leagues that name neither the caller's club nor a tag of theirs. */
async function namingCaller<League extends ScoredLeague>(ctx: Context, leagues: readonly League[]): Promise<League[]> {
  const { personId } = ctx.actor;
  if (personId === null) return [];
  const { clubId } = await ctx.db
    .selectFrom('people')
    .select('clubId')
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();
  const namesCaller = ({ clubIds, tags }: LineUp): boolean =>
    clubIds.some((id) => id === clubId) || tags.some(({ personIds }) => personIds.has(personId));
  const lineUps = await loadLineUps(
    ctx.db,
    leagues.map(({ id }) => id),
  );
  const leagueIds = new Set(lineUps.filter(namesCaller).map(({ leagueId }) => leagueId));
  return leagues.filter(({ id }) => leagueIds.has(id));
}
