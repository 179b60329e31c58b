import type { Problem } from '@ajour/shared-domain/api';
import type { Db } from '#platform/database';
import type { Holdings, Pair } from '../personal-data/holding';

async function loginConflicts(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const logins = await db.selectFrom('logins').select('id').where('personId', 'in', [kept.id, duplicate.id]).execute();
  return logins.length > 1 ? [{ code: 'mergeTwoLogins' }] : [];
}

export const loginHoldings: Holdings = {
  roleGrants: {
    own: {
      by: ['personId'],
      export: 'roles.manage',
      merge: { oncePer: ['organizationId', 'roleId'] },
      erase: 'delete',
      move: 'stay',
      remove: 'refuse',
    },
  },
  // After a merge, an open link would lead to more than it was made for.
  accountLinks: {
    own: { by: ['personId'], export: 'people.manage', merge: 'drop', erase: 'delete', move: 'delete' },
    key: ['tokenHash'],
    secrets: ['tokenHash'],
    plain: ['email', 'createdByLoginId'],
  },
  apiTokens: {
    own: { by: ['loginId'], isByLogin: true, export: 'team.oversee', merge: 'move', erase: 'delete', move: 'stay' },
    secrets: ['tokenHash'],
    plain: ['remoteName'],
  },

  // After the tables that refer to it.
  logins: {
    own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'delete', move: 'stay', remove: 'refuse' },
    secrets: ['passwordHash', 'nameKey'],
    plain: ['name', 'issuer', 'subject', 'culture'],
    conflicts: loginConflicts,
  },
  signInAttempts: { plain: ['key'] },
};
