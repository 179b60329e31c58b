import type { previewSeasonStart } from '@ajour/shared-domain/association';
import { type Money, sum } from '@ajour/shared-domain/money';
import type * as z from 'zod';
import { lastSeasonsTargets, loadTargetLocks, type Season, targetTypesOf } from '#features/clubs';
import type { Team } from '#platform/calls';
import { type Db, isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';

/** What starting a season would do in one team. The preview shows it and the start follows it. */
export type SeasonPlan = z.output<typeof previewSeasonStart.output.element> & {
  rounds: { clubId: number; clubTargetTypeId: number; memberIds: number[] }[];
};

interface Repeat {
  personId: number;
  clubId: number;
  amount: Money;
}

export async function planSeason(db: Db, { id: teamId, name, currency }: Team, season: Season): Promise<SeasonPlan> {
  const clubs = await db.selectFrom('clubs').selectAll().where('teamId', '=', teamId).orderBy('nameKey').execute();
  const clubIds = clubs.map(({ id }) => id);
  const clubOf = new Map<number, number>();
  const closed = new Set<number>();
  for (const { id: clubId } of clubs.filter(({ isArchived }) => !isArchived)) {
    const lockOf = await loadTargetLocks(db, { clubId, clubSeasonId: season.id });
    const members = await db
      .selectFrom('people')
      .select('id')
      .where((where) => where.and({ clubId, isArchived: 0 }))
      .execute();
    if (lockOf()) closed.add(clubId);
    // A closed club keeps its members here, so that the team is refused rather than started by half.
    for (const { id } of members) if (closed.has(clubId) || !lockOf(id)) clubOf.set(id, clubId);
  }
  // An archived proposal counts too, and one in a former club, or a second start would ask the member again.
  const existing = await db
    .selectFrom('clubProposals')
    .select(['personId', 'clubTargetTypeId'])
    .where(isAmong(db, 'clubId', clubIds))
    .where('clubSeasonId', '=', season.id)
    .execute();
  const taken = new Set(existing.map(({ clubTargetTypeId, personId }) => `${clubTargetTypeId} ${personId}`));

  const passedOver = { alreadyProposed: 0, leftOut: 0 };
  const types: { id: number; name: string; repeats: Repeat[] }[] = [];
  for (const type of await targetTypesOf(db, teamId)) {
    const repeats: Repeat[] = [];
    for (const [personId, amount] of await lastSeasonsTargets(db, season, teamId, type.id)) {
      const clubId = clubOf.get(personId);
      if (taken.has(`${type.id} ${personId}`)) passedOver.alreadyProposed += 1;
      else if (type.isArchived || clubId === undefined || amount === null) passedOver.leftOut += 1;
      else repeats.push({ personId, clubId, amount });
    }
    if (repeats.length > 0) types.push({ ...type, repeats });
  }

  const all = types.flatMap(({ repeats }) => repeats);
  return {
    teamId,
    name,
    currency,
    ...passedOver,
    targetTypes: types.map((type) => type.name),
    proposals: all.length,
    totalProposed: sum(all.map(({ amount }) => amount)),
    closedClubs: clubs
      .filter(({ id }) => closed.has(id) && all.some(({ clubId }) => clubId === id))
      .map((club) => club.name),
    rounds: types.flatMap(({ id: clubTargetTypeId, repeats }) =>
      [...groupBy(repeats, ({ clubId }) => clubId)].map(([clubId, inClub]) => ({
        clubId,
        clubTargetTypeId,
        memberIds: inClub.map(({ personId }) => personId),
      })),
    ),
  };
}
