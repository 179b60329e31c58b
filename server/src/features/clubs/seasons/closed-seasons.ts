import { type Milestone, milestonesOf, type OwnMilestone } from '@ajour/shared-domain/clubs';
import type { Db, Row } from '#platform/database';

type Season = Row<'clubSeasons'>;

export function seasonMilestones(season: Season): Milestone[] {
  return milestonesOf({ ...season, milestones: JSON.parse(season.milestones) as OwnMilestone[] });
}

export function findClosing(db: Db, clubId: number, clubSeasonId: number): Promise<Row<'clubClosings'> | undefined> {
  return db
    .selectFrom('clubClosings')
    .selectAll()
    .where((where) => where.and({ clubId, clubSeasonId }))
    .executeTakeFirst();
}

/** The milestones that hold for each club: the season's, or those that it was closed with. */
export async function loadMilestones(
  db: Db,
  clubIds: readonly number[],
  season: Season,
): Promise<{ of(clubId: number): Milestone[]; isClosed(clubId: number): boolean }> {
  const closings = await db
    .selectFrom('clubClosings')
    .select(['clubId', 'milestones'])
    .where('clubId', 'in', clubIds)
    .where('clubSeasonId', '=', season.id)
    .execute();
  const frozen = new Map(closings.map(({ clubId, milestones }) => [clubId, JSON.parse(milestones) as Milestone[]]));
  const current = seasonMilestones(season);
  return { of: (clubId) => frozen.get(clubId) ?? current, isClosed: (clubId) => frozen.has(clubId) };
}
