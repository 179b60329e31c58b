import type { Db } from '#platform/database';

export const SECOND_FACTOR_RULE = 'secondFactorRequired';

/** What a login can prove itself with, beyond a password or a mail. */
export interface Factors {
  holdsRole: boolean;
  hasPasskey: boolean;
  hasAuthenticator: boolean;
  recoveryCodes: number;
  /** Every sign-in must pass one. A member's passkey is only a handy way in, until they are given a role. */
  isOn: boolean;
  /** The association requires one of this login. */
  isRequired: boolean;
}

export async function factorsOf(db: Db, loginId: number): Promise<Factors> {
  const row = await db
    .selectFrom('logins')
    .select(({ exists, selectFrom }) => [
      exists(selectFrom('roleGrants').select('id').whereRef('personId', '=', 'logins.personId')).as('role'),
      exists(selectFrom('passkeys').select('id').where('loginId', '=', loginId)).as('passkey'),
      exists(selectFrom('authenticators').select('id').where('loginId', '=', loginId)).as('authenticator'),
      exists(selectFrom('settings').select('key').where('key', '=', SECOND_FACTOR_RULE)).as('rule'),
      selectFrom('recoveryCodes')
        .select(({ fn }) => fn.countAll().as('count'))
        .where('loginId', '=', loginId)
        .as('codes'),
    ])
    .where('id', '=', loginId)
    .executeTakeFirst();
  const holdsRole = Boolean(row?.role);
  const hasPasskey = Boolean(row?.passkey);
  const hasAuthenticator = Boolean(row?.authenticator);
  return {
    holdsRole,
    hasPasskey,
    hasAuthenticator,
    recoveryCodes: Number(row?.codes ?? 0),
    isOn: hasAuthenticator || (holdsRole && hasPasskey),
    isRequired: holdsRole && Boolean(row?.rule),
  };
}

export async function removeFactors(db: Db, loginId: number): Promise<void> {
  for (const table of ['passkeys', 'authenticators', 'recoveryCodes'] as const)
    await db.deleteFrom(table).where('loginId', '=', loginId).execute();
}

/** The key under which the second factors tried for a login are counted. */
export const factorGuessesAt = (loginId: number): string => `factor ${loginId}`;
