import type { Checked } from '@ajour/shared-domain/api';
import {
  type createClubSeason,
  milestoneProblems,
  type OwnMilestone,
  type SeasonDates,
  seasonOverlapProblems,
  seasonPeriod,
  type updateClubSeason,
} from '@ajour/shared-domain/clubs';
import { contains, type IsoDate } from '@ajour/shared-domain/dates';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import { assertDatesMayChange, assertUnused } from './season-guards';

export type Season = Row<'clubSeasons'>;

export const seasons = records('clubSeasons', {
  visibleTo: 'association.manage',
  audited: ['name', 'startDateLocal', 'endDateLocal', 'endTargetDateTimeLocal', 'milestones', 'isArchived'],
});

/** Newest first. */
export function allSeasons(db: Db): Promise<Season[]> {
  return db.selectFrom('clubSeasons').selectAll().orderBy('startDateLocal', 'desc').execute();
}

export function seasonOn(date: IsoDate, among: readonly Season[]): Season | undefined {
  return among.find((season) => contains(seasonPeriod(season), date));
}

export async function seasonAfter(db: Db, season: SeasonDates): Promise<Season | undefined> {
  return (await allSeasons(db)).findLast(({ startDateLocal }) => startDateLocal > season.endDateLocal);
}

export async function seasonBefore(db: Db, season: SeasonDates): Promise<Season | undefined> {
  return (await allSeasons(db)).find(({ endDateLocal }) => endDateLocal < season.startDateLocal);
}

export function assertNotArchived({ isArchived }: Season): void {
  if (isArchived) throw conflict({ code: 'seasonArchived' });
}

export function listSeasons(ctx: Context): Promise<Season[]> {
  ctx.acrossTeams();
  return allSeasons(ctx.db);
}

async function check(ctx: Context, season: SeasonDates & { id?: number }, milestones: OwnMilestone[]): Promise<void> {
  refuseAny(milestoneProblems(season, milestones));
  refuseAny(seasonOverlapProblems(season, await allSeasons(ctx.db)), conflict);
}

export async function createSeason(ctx: Context, input: Checked<typeof createClubSeason>): Promise<Season> {
  const milestones = input.milestones ?? [];
  await check(ctx, input, milestones);
  return seasons.insert(ctx, { ...input, milestones: JSON.stringify(milestones) });
}

export async function updateSeason(ctx: Context, input: Checked<typeof updateClubSeason>): Promise<Season> {
  const season = await seasons.get(ctx, input.id);
  const milestones = input.milestones ?? (JSON.parse(season.milestones) as OwnMilestone[]);
  await check(ctx, input, milestones);
  await assertDatesMayChange(ctx.db, season, seasonPeriod(input));
  return seasons.update(ctx, season, { ...input, milestones: JSON.stringify(milestones) });
}

export async function deleteSeason(ctx: Context, { clubSeasonId }: { clubSeasonId: number }): Promise<void> {
  const season = await seasons.get(ctx, clubSeasonId);
  await assertUnused(ctx.db, season);
  await seasons.remove(ctx, season);
}
