import type { OutputOf } from '@ajour/shared-domain/api';
import type { getOwnStandings, Placing } from '@ajour/shared-domain/leagues';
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
    rows.push(
      ...table
        .filter(({ isOwn }) => isOwn)
        .map((row) => ({ ...row, league, rankedTeams, toNextPlace: toNextPlace(row, table) })),
    );
  }
  return { ...viewer.hiding, rows };
}

/** It is worked out from the table as the viewer may see it, so it tells of no score that is hidden or withheld. */
function toNextPlace({ score }: Placing, table: readonly Placing[]): number | null {
  if (score === null) return null;
  const above = table.flatMap((other) => (other.score !== null && other.score > score ? other.score : []));
  return above.length > 0 ? Math.round((Math.min(...above) - score) * 100) / 100 : null;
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
