import type { PersonPage } from '@ajour/shared-domain/people';
import type { Context } from '#platform/calls';
import { findLoginOf } from '../logins/logins';
import { describePerson } from './directory';
import { isReached, personInReach } from './reach';

export async function personPage(ctx: Context, { personId }: { personId: number }): Promise<PersonPage> {
  const { db } = ctx;
  const row = await personInReach(ctx, personId);
  const link = await db
    .selectFrom('accountLinks')
    .select('expiresAt')
    .where('personId', '=', personId)
    .where('expiresAt', '>', ctx.now.toISOString())
    .executeTakeFirst();
  const roles = db
    .selectFrom('roleGrants')
    .leftJoin('organizations', 'organizations.id', 'organizationId')
    .select(['roleGrants.id', 'roleId', 'organizations.name as church'])
    .where('personId', '=', personId)
    .orderBy('roleId');

  return {
    ...(await describePerson(ctx, row)),
    children: await db
      .selectFrom('people')
      .select(['id as personId', 'displayName'])
      .where('id', 'in', db.selectFrom('guardians').select('childId').where('guardianId', '=', personId))
      .where(isReached(ctx, [row.teamId ?? 0]))
      .orderBy('sortKey')
      .execute(),
    clubHistory: await db
      .selectFrom('clubMemberships')
      .innerJoin('clubs', 'clubs.id', 'clubId')
      .select(['clubMemberships.id', 'clubs.name as clubName', 'joinedOn', 'leftOn'])
      .where('personId', '=', personId)
      .orderBy('leftOn', (order) => order.desc().nullsFirst())
      .orderBy('clubMemberships.id', 'desc')
      .execute(),
    loginName: (await findLoginOf(db, personId))?.name ?? null,
    linkExpiresAt: link?.expiresAt ?? null,
    roles: ctx.can('roles.manage', row.teamId) ? await roles.execute() : null,
  };
}
