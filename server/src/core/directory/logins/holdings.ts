import type { Problem } from '@ajour/shared-domain/api';
import type { Db } from '#platform/database';
import type { Holdings, Pair } from '../personal-data/holding';

async function loginConflicts(db: Db, { kept, duplicate }: Pair): Promise<Problem[]> {
  const logins = await db.selectFrom('logins').select('id').where('personId', 'in', [kept.id, duplicate.id]).execute();
  return logins.length > 1 ? [{ code: 'mergeTwoLogins' }] : [];
}

const OF_LOGIN = { by: ['loginId'], isByLogin: true, merge: 'move', erase: 'delete', move: 'stay' } as const;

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
    own: { ...OF_LOGIN, export: 'team.oversee' },
    secrets: ['tokenHash'],
    plain: ['remoteName'],
  },
  loginSessions: { own: { ...OF_LOGIN, export: 'team.oversee' }, secrets: ['id'], plain: ['method', 'device'] },
  signInCodes: { own: { ...OF_LOGIN, export: 'never' }, key: ['ticket'], secrets: ['ticket', 'binding', 'codeHash'] },
  passkeys: {
    own: { ...OF_LOGIN, export: 'team.oversee' },
    secrets: ['credentialId', 'publicKey'],
    plain: ['transports', 'device'],
  },
  authenticators: { own: { ...OF_LOGIN, export: 'team.oversee' }, secrets: ['sealedSecret'] },
  recoveryCodes: { own: { ...OF_LOGIN, export: 'never' }, key: ['codeHash'], secrets: ['codeHash'] },

  // After the tables that refer to it.
  logins: {
    own: { by: ['personId'], export: 'people.manage', merge: 'move', erase: 'delete', move: 'stay', remove: 'refuse' },
    secrets: ['passwordHash', 'nameKey'],
    plain: ['name', 'issuer', 'subject', 'culture'],
    conflicts: loginConflicts,
  },
  signInAttempts: { plain: ['key'] },
};
