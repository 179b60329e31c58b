import { type Permission, permissionsOf, ROLE } from '@ajour/shared-domain/access';
import { SCOPE } from '@ajour/shared-domain/activities';
import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import { type Context, rolesIn } from '#platform/calls';
import type { Db, Row, Tables } from '#platform/database';

const ORGANISE: Permission = 'activities.manage';

/** For a query that has both `people` and `activities`. */
export const IS_IN_SCOPE = sql<SqlBool>`(
  activities."registrationScope" = ${SCOPE.everybody} or (
    people."teamId" = activities."teamId" and
    (activities."clubId" is null or activities."clubId" = coalesce(people."clubId", 0))
  )
)`;

/** A reserve who is archived, erased or no longer in the activity's scope is passed over. For the same queries. */
export const MAY_GET_PLACE = sql<SqlBool>`(people."isArchived" = 0 and ${IS_IN_SCOPE})`;

/** The activities that are open to someone in the family, or that one of them has signed up for. */
export function concerns(familyIds: readonly number[]): Expression<SqlBool> {
  const where = expressionBuilder<Tables, 'activities'>();
  if (familyIds.length === 0) return where.or([]);
  const inScope = where.selectFrom('people').select('people.id').where('people.id', 'in', familyIds).where(IS_IN_SCOPE);
  const signedUp = where
    .selectFrom('activityRegistrations')
    .select('personId')
    .whereRef('activityId', '=', 'activities.id')
    .where('personId', 'in', familyIds);
  return where.or([where('showInApp', '=', 1).and(where.exists(inScope)), where.exists(signedUp)]);
}

/** The team's activities that the caller organises: all for an administrator, else those they are responsible for. */
export function organisedIn(ctx: Context, teamId: number): Expression<SqlBool> {
  const where = expressionBuilder<Tables, 'activities'>();
  if (rolesIn(ctx.actor, teamId).length === 0) return where.or([]);
  const inTeam = where('activities.teamId', '=', teamId);
  return ctx.can(ORGANISE, teamId) ? inTeam : inTeam.and('responsibleId', '=', ctx.actor.personId);
}

/** The person ids of everyone who organises the activity. */
export async function organisersOf(db: Db, { teamId, responsibleId }: Row<'activities'>): Promise<Set<number | null>> {
  const grants = await db
    .selectFrom('roleGrants')
    .leftJoin('teams', 'teams.organizationId', 'roleGrants.organizationId')
    .select(['personId', 'roleId'])
    .where((where) => where('teams.id', '=', teamId).or('roleId', '=', ROLE.GlobalAdmin))
    .execute();
  const administrators = grants.filter(({ roleId }) => permissionsOf([roleId]).includes(ORGANISE));
  return new Set([responsibleId, ...administrators.map(({ personId }) => personId)]);
}
