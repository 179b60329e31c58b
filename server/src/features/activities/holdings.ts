import type { Problem } from '@ajour/shared-domain/api';
import { fold } from '@ajour/shared-domain/text';
import type { Holdings, Pair } from '#core/directory';
import type { Db } from '#platform/database';

async function sharedActivities(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const shared = await db
    .selectFrom('activityRegistrations as one')
    .innerJoin('activityRegistrations as other', 'other.activityId', 'one.activityId')
    .innerJoin('activities', 'activities.id', 'one.activityId')
    .select('activities.name as activity')
    .where('one.personId', '=', kept.id)
    .where('other.personId', '=', duplicate.id)
    .orderBy('activities.id')
    .execute();
  return shared.map((params) => ({ code: 'mergeTwoRegistrations', params }));
}

export const activityHoldings: Holdings = {
  activities: {
    team: { countsAs: 'activities' },
    club: { countsAs: 'activities' },
    mentions: ['responsibleId', 'createdById'],
    words: ['name', 'description', 'reference', 'location'],
    derived: { searchText: (row) => fold([row.name, row.description, row.reference, row.location].join(' ')) },
    plain: ['ledger'],
  },
  activityRegistrations: {
    team: 'foreignKey',
    own: { by: ['personId'], export: 'activities.manage', merge: 'move', erase: 'blank', move: 'stay' },
    mentions: ['approvedById'],
    words: ['comment'],
    plain: ['state', 'hoursState'],
    conflicts: sharedActivities,
  },
};
