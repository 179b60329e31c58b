import type { Checked } from '@ajour/shared-domain/api';
import {
  type createClubSeason,
  seasonOverlapProblems,
  seasonPeriod,
  type updateClubSeason,
} from '@ajour/shared-domain/clubs';
import { contains, type IsoDate } from '@ajour/shared-domain/dates';
import type { Context } from '../calls/context';
import { records } from '../calls/records';
import { conflict, refuseAny } from '../calls/refusal';
import type { Db, Row } from '../database/tables';

export type Season = Row<'clubSeasons'>;

export const seasons = records('clubSeasons', {
  visibleTo: 'association.manage',
  audited: ['name', 'startDateLocal', 'endDateLocal', 'endTargetDateTimeLocal'],
});

export function allSeasons(db: Db): Promise<Season[]> {
  return db.selectFrom('clubSeasons').selectAll().orderBy('startDateLocal', 'desc').execute();
}

export function seasonOn(date: IsoDate, among: readonly Season[]): Season | undefined {
  return among.find((season) => contains(seasonPeriod(season), date));
}

export function listSeasons(ctx: Context): Promise<Season[]> {
  ctx.acrossTeams();
  return allSeasons(ctx.db);
}

export async function createSeason(ctx: Context, input: Checked<typeof createClubSeason>): Promise<Season> {
  refuseAny(seasonOverlapProblems(input, await allSeasons(ctx.db)), conflict);
  return seasons.insert(ctx, input);
}

export async function updateSeason(ctx: Context, input: Checked<typeof updateClubSeason>): Promise<Season> {
  const season = await seasons.get(ctx, input.id);
  refuseAny(seasonOverlapProblems(input, await allSeasons(ctx.db)), conflict);
  return seasons.update(ctx, season, input);
}

export async function deleteSeason(ctx: Context, { clubSeasonId }: { clubSeasonId: number }): Promise<void> {
  const season = await seasons.get(ctx, clubSeasonId);
  const count = ctx.db.fn.countAll<number>().as('count');
  const proposals = await ctx.db
    .selectFrom('clubProposals')
    .select(count)
    .where('clubSeasonId', '=', season.id)
    .executeTakeFirstOrThrow();
  const transactions = await ctx.db
    .selectFrom('clubTransactions')
    .select(count)
    .where((where) => where.between('date', season.startDateLocal, season.endDateLocal))
    .executeTakeFirstOrThrow();
  if (proposals.count + transactions.count > 0) {
    throw conflict({ code: 'seasonInUse', params: { proposals: proposals.count, transactions: transactions.count } });
  }
  await seasons.remove(ctx, season);
}
