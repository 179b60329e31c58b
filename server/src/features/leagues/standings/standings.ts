import type { Checked } from '@ajour/shared-domain/api';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { clampTo, type IsoDate, lastDayOfPreviousMonth, monthEnds } from '@ajour/shared-domain/dates';
import type { getStandings, Placing, Standings, StandingsHistory } from '@ajour/shared-domain/leagues';
import { hasManyPeople } from '#core/directory';
import { type Season, seasons } from '#features/clubs';
import type { Context } from '#platform/calls';
import { forbidden, notFound } from '#platform/refusals';
import { callersCalendar } from '../setup/owners';
import { placings } from './placings';
import { loadScores } from './scores';
import { type Viewer, viewerOf } from './viewer';

type Query = Checked<typeof getStandings>;

interface Table {
  season: Season;
  asOf: IsoDate;
  viewer: Viewer;
  /** Whether the caller gets any other date than today. */
  mayLookBack: boolean;
  /** The table on each of the dates. */
  placingsOn(dates: readonly IsoDate[]): Promise<Placing[][]>;
}

async function openTable(ctx: Context, query: Query): Promise<Table> {
  const league = await ctx.db.selectFrom('leagues').selectAll().where('id', '=', query.leagueId).executeTakeFirst();
  if (!league) throw notFound('leagueId');
  const { today } = await (league.teamId === null ? callersCalendar(ctx) : ctx.team(league.teamId, 'leagueId'));
  const teamIds = league.teamId === null ? [null, ...ctx.actor.roles.keys()] : [league.teamId];
  const mayLookBack = teamIds.some((teamId) => ctx.can('clubs.manage', teamId));
  const asOf = query.asOf ?? today;
  if (asOf !== today && !mayLookBack) throw forbidden({ code: 'standingsTodayOnly', field: 'asOf' });

  const season = await seasons.get(ctx, query.clubSeasonId, 'clubSeasonId');
  const viewer = await viewerOf(ctx, query);
  const seesNothing = viewer.hiding.isHidden && !viewer.keepsOwnScore;
  return {
    season,
    asOf,
    viewer,
    mayLookBack,
    placingsOn: async (dates) =>
      seesNothing ? [] : (await loadScores(ctx, league, season, dates)).map((scores) => placings(scores, viewer)),
  };
}

export async function isLargeLeague({ db }: Context, { leagueId }: Query): Promise<boolean> {
  const league = await db.selectFrom('leagues').select('teamId').where('id', '=', leagueId).executeTakeFirst();
  return league !== undefined && hasManyPeople(db, league.teamId);
}

function byLeagueTeam(rows: readonly Placing[]): Map<number, Placing> {
  return new Map(rows.map((row) => [row.leagueTeamId, row]));
}

export async function standings(ctx: Context, query: Query): Promise<Standings> {
  const { season, asOf, viewer, mayLookBack, placingsOn } = await openTable(ctx, query);
  const monthBefore = lastDayOfPreviousMonth(clampTo(seasonPeriod(season), asOf));
  const isCompared = mayLookBack && !viewer.hiding.isHidden && monthBefore >= season.startDateLocal;
  const [latest = [], earlier = []] = await placingsOn(isCompared ? [asOf, monthBefore] : [asOf]);
  const previous = byLeagueTeam(earlier);

  return {
    ...viewer.hiding,
    asOf,
    comparedWith: isCompared ? monthBefore : null,
    rows: latest.map((row) => ({
      ...row,
      previousScore: previous.get(row.leagueTeamId)?.score ?? null,
      previousRank: previous.get(row.leagueTeamId)?.rank ?? null,
    })),
  };
}

export async function standingsHistory(ctx: Context, query: Query): Promise<StandingsHistory> {
  const { season, asOf, viewer, placingsOn } = await openTable(ctx, query);
  const from = season.startDateLocal;
  if (viewer.hiding.isHidden || asOf < from) return { ...viewer.hiding, dates: [], rows: [] };

  const dates = [...new Set([from, ...monthEnds({ from, to: clampTo(seasonPeriod(season), asOf) })])];
  const placed = await placingsOn([...dates.slice(0, -1), asOf]);
  const tables = placed.map(byLeagueTeam);
  const latest = placed.at(-1) ?? [];
  return {
    ...viewer.hiding,
    dates,
    rows: latest.map(({ leagueTeamId, name }) => ({
      leagueTeamId,
      name,
      scores: tables.map((table) => table.get(leagueTeamId)?.score ?? null),
    })),
  };
}
