import type { Problem } from '@ajour/shared-domain/api';
import { PERSONAL_DETAILS } from '@ajour/shared-domain/people';
import type { Db } from '#platform/database';
import type { Holdings, Pair } from '../personal-data/holding';

async function familyConflicts(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const ids = [kept.id, duplicate.id];
  const link = await db
    .selectFrom('guardians')
    .select('childId')
    .where('childId', 'in', ids)
    .where('guardianId', 'in', ids)
    .executeTakeFirst();
  if (link || kept.spouseId === duplicate.id) return [{ code: 'mergeRelatives' }];
  return kept.spouseId && duplicate.spouseId ? [{ code: 'mergeTwoSpouses' }] : [];
}

export const peopleHoldings: Holdings = {
  // Export is the only step that treats the person's own row like any other.
  people: {
    team: { countsAs: 'people' },
    club: { countsAs: 'people' },
    own: { by: ['id'], export: 'people.manage', merge: 'move', erase: 'blank', move: 'stay' },
    mentions: ['spouseId'],
    words: PERSONAL_DETAILS,
    secrets: ['sortKey', 'searchText'],
    plain: ['displayName', 'createdByLoginId'],
    conflicts: familyConflicts,
  },
  guardians: {
    own: {
      by: ['childId', 'guardianId'],
      export: 'people.manage',
      merge: { oncePer: [] },
      erase: 'delete',
      move: 'stay',
    },
    key: ['childId', 'guardianId'],
  },
  clubMemberships: {
    club: 'delete',
    own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'blank', move: 'stay', remove: 'delete' },
  },
  teamMoves: {
    team: 'foreignKey',
    own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'blank', move: 'stay', remove: 'delete' },
  },
  personAliases: {
    team: 'foreignKey',
    own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'blank', move: 'stay', remove: 'delete' },
    secrets: ['numberHash'],
  },
};
