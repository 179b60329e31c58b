import type { LoginState } from '@ajour/shared-domain/people';
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { Context } from '#platform/calls';
import { isAmong, type Tables } from '#platform/database';

/** The state of each of these people who has been invited. They must have no login, or a password link would count. */
export async function invitationStates(
  { db, now }: Context,
  personIds: readonly number[],
): Promise<Map<number | null, LoginState>> {
  if (personIds.length === 0) return new Map();
  const links = await db
    .selectFrom('accountLinks')
    .select(['personId', 'expiresAt'])
    .where(isAmong(db, 'personId', personIds))
    .execute();
  return new Map(
    links.map(({ personId, expiresAt }) => [personId, expiresAt > now.toISOString() ? 'invited' : 'expired']),
  );
}

export function hasLoginState(
  { db, now }: Context,
  state: LoginState,
): (where: ExpressionBuilder<Tables, 'people'>) => Expression<SqlBool> {
  const logins = db.selectFrom('logins').select('personId').where('personId', 'is not', null);
  const links = db.selectFrom('accountLinks').select('personId').where('personId', 'is not', null);
  return (where) => {
    if (state === 'active') return where('people.id', 'in', logins);
    const hasNoLogin = where('people.id', 'not in', logins);
    if (state === 'none') return hasNoLogin.and('people.id', 'not in', links);
    return hasNoLogin.and(
      'people.id',
      'in',
      links.where('expiresAt', state === 'invited' ? '>' : '<=', now.toISOString()),
    );
  };
}
