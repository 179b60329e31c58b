import { type Db, isAmong } from '#platform/database';
import { targetLockReader } from '../transactions/locks';

/**
 * Lets these people's carry-overs count in the club that they now belong to. One stays where it is
 * once the person's season is settled there, or it could be carried a second time.
 */
export async function moveCarryOvers(db: Db, personIds: readonly number[]): Promise<void> {
  const lockOf = targetLockReader(db);
  const astray = await db
    .selectFrom('clubTransfers as transfer')
    .innerJoin('people', 'people.id', 'transfer.personId')
    .select(['transfer.id', 'personId', 'toClubId', 'toSeasonId as clubSeasonId', 'people.clubId'])
    .where(isAmong(db, 'personId', personIds))
    .whereRef('people.teamId', '=', 'transfer.teamId')
    .whereRef('people.clubId', '!=', 'toClubId')
    .$narrowType<{ clubId: number }>()
    .execute();
  for (const { id, personId, toClubId, clubSeasonId, clubId } of astray) {
    if ((await lockOf({ clubId: toClubId, clubSeasonId, personId })) ?? (await lockOf({ clubId, clubSeasonId })))
      continue;
    await db.updateTable('clubTransfers').set({ toClubId: clubId }).where('id', '=', id).execute();
  }
}
