import { ROLE, type RoleId } from '@ajour/shared-domain/access';
import type { Expression } from 'kysely';
import { type Actor, NOBODY } from '#platform/calls';
import type { Db, Row } from '#platform/database';

/** Every call starts with this, so the login, its session and all its roles are one statement. */
export async function findActor(
  db: Db,
  loginId: number | Expression<number | null>,
  sessionId?: string,
): Promise<(Actor & Pick<Row<'logins'>, 'signedOutAt'>) | undefined> {
  const grants = await db
    .selectFrom('logins')
    .leftJoin('people', 'people.id', 'logins.personId')
    .leftJoin('roleGrants', 'roleGrants.personId', 'logins.personId')
    .leftJoin('teams', 'teams.organizationId', 'roleGrants.organizationId')
    .select(['people.teamId as ownTeamId', 'roleGrants.roleId', 'teams.id as teamId'])
    .select(['logins.id as loginId', 'logins.name', 'logins.personId', 'logins.culture', 'logins.signedOutAt'])
    .where('logins.id', '=', loginId)
    .$if(sessionId !== undefined, (query) =>
      query.innerJoin('loginSessions', (join) =>
        join.onRef('loginSessions.loginId', '=', 'logins.id').on('loginSessions.id', '=', sessionId ?? ''),
      ),
    )
    .execute();
  if (!grants[0]) return undefined;

  const { roleId: _role, teamId: _team, ...login } = grants[0];
  const { ownTeamId } = login;
  const roles = new Map<number, RoleId[]>(ownTeamId === null ? [] : [[ownTeamId, [ROLE.User]]]);
  for (const { teamId, roleId } of grants) {
    if (teamId !== null && roleId !== null) roles.set(teamId, [...(roles.get(teamId) ?? []), roleId]);
  }
  return { ...login, sessionId, roles, isGlobalAdmin: grants.some(({ roleId }) => roleId === ROLE.GlobalAdmin) };
}

export async function actorOf(db: Db, login: Row<'logins'>): Promise<Actor> {
  return (await findActor(db, login.id)) ?? NOBODY;
}
