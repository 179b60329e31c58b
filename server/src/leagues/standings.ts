import type { Checked } from '@ajour/shared-domain/api';
import { seasonPeriod } from '@ajour/shared-domain/clubs';
import { clampTo, type IsoDate, lastDayOfPreviousMonth, monthEnds } from '@ajour/shared-domain/dates';
import type { getStandings, Placing, Standings, StandingsHistory } from '@ajour/shared-domain/leagues';
import type { Context } from '../calls/context';
import { forbidden, notFound } from '../calls/refusal';
import { type Season, seasons } from '../clubs/seasons';
import { type ClubFigures, figuresOn, stepBack } from './club-figures';
import { loadLineUps } from './line-ups';
import { callersCalendar } from './owners';
import { placings } from './placings';
import { type Viewer, viewerOf } from './viewer';

type Query = Checked<typeof getStandings>;

interface Table {
  season: Season;
  asOf: IsoDate;
  viewer: Viewer;
  /** Whether the caller gets any other date than today. */
  mayLookBack: boolean;
  loadFigures(): Promise<ClubFigures>;
  placingsOf(figures: ClubFigures): Placing[];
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
  const lineUps = viewer.hiding.isHidden && !viewer.keepsOwnScore ? [] : await loadLineUps(ctx.db, [league.id]);
  return {
    season,
    asOf,
    viewer,
    mayLookBack,
    loadFigures: () => figuresOn(ctx.db, lineUps, season, asOf),
    placingsOf: (figures) => placings(lineUps, league.calculationMode, figures, viewer),
  };
}

function byLeagueTeam(rows: readonly Placing[]): Map<number, Placing> {
  return new Map(rows.map((row) => [row.leagueTeamId, row]));
}

export async function standings(ctx: Context, query: Query): Promise<Standings> {
  const { season, asOf, viewer, mayLookBack, loadFigures, placingsOf } = await openTable(ctx, query);
  const figures = await loadFigures();
  const monthBefore = lastDayOfPreviousMonth(clampTo(seasonPeriod(season), asOf));
  const isCompared = mayLookBack && !viewer.hiding.isHidden && monthBefore >= season.startDateLocal;
  const previous = byLeagueTeam(isCompared ? placingsOf(await stepBack(ctx.db, figures, monthBefore)) : []);

  return {
    ...viewer.hiding,
    asOf,
    comparedWith: isCompared ? monthBefore : null,
    rows: placingsOf(figures).map((row) => ({
      ...row,
      previousScore: previous.get(row.leagueTeamId)?.score ?? null,
      previousRank: previous.get(row.leagueTeamId)?.rank ?? null,
    })),
  };
}

export async function standingsHistory(ctx: Context, query: Query): Promise<StandingsHistory> {
  const { season, asOf, viewer, loadFigures, placingsOf } = await openTable(ctx, query);
  const from = season.startDateLocal;
  if (viewer.hiding.isHidden || asOf < from) return { ...viewer.hiding, dates: [], rows: [] };

  const dates = [...new Set([from, ...monthEnds({ from, to: clampTo(seasonPeriod(season), asOf) })])];
  let figures = await loadFigures();
  const latest = placingsOf(figures);
  const tables = [byLeagueTeam(latest)];
  for (const date of dates.slice(0, -1).reverse()) {
    figures = await stepBack(ctx.db, figures, date);
    tables.unshift(byLeagueTeam(placingsOf(figures)));
  }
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
