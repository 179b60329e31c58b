import {
  grantableRoles,
  type grantRole,
  ROLE,
  type RoleId,
  roleName,
  UNASSIGNED,
  type UserRole,
} from '@ajour/shared-domain/access';
import type { Checked } from '@ajour/shared-domain/api';
import { audit, type Context, rolesIn } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, forbidden, notFound } from '#platform/refusals';
import { endWeakSessions } from '../logins/sessions';
import { people } from '../people/person-records';

/** A role covers all of an organization's teams, so any one of them stands for it. Unassigned has none. */
async function teamOf(db: Db, organizationId: number): Promise<number | null> {
  const team = await db
    .selectFrom('teams')
    .select('id')
    .where('organizationId', '=', organizationId)
    .orderBy('id')
    .executeTakeFirst();
  return team?.id ?? null;
}

/** Checks that the caller manages the organization's roles. */
async function enter(ctx: Context, organizationId: number): Promise<number | null> {
  const teamId = await teamOf(ctx.db, organizationId);
  if (teamId !== null) return (await ctx.team(teamId)).id;
  if (organizationId !== UNASSIGNED || !ctx.actor.isGlobalAdmin) throw notFound();
  ctx.acrossTeams();
  return null;
}

export async function mayGrant(ctx: Context, grant: { organizationId: number; roleId: RoleId }): Promise<boolean> {
  return grantableRoles(rolesIn(ctx.actor, await teamOf(ctx.db, grant.organizationId))).includes(grant.roleId);
}

async function rolesWhere(db: Db, column: 'roleGrants.id' | 'organizationId', value: number): Promise<UserRole[]> {
  const rows = await db
    .selectFrom('roleGrants')
    .innerJoin('people', 'people.id', 'roleGrants.personId')
    .leftJoin('logins', 'logins.personId', 'people.id')
    .select([
      'roleGrants.id',
      'people.id as userId',
      'displayName as userName',
      'roleId',
      'organizationId',
      'logins.id as loginId',
    ])
    .where(column, '=', value)
    .orderBy('sortKey')
    .orderBy('roleId')
    .execute();
  return rows.map((row) => ({ ...row, roleName: roleName(row.roleId), hasLogin: row.loginId !== null }));
}

export async function listRoles(ctx: Context, { organizationId }: { organizationId: number }): Promise<UserRole[]> {
  await enter(ctx, organizationId);
  return rolesWhere(ctx.db, 'organizationId', organizationId);
}

export async function grant(ctx: Context, input: Checked<typeof grantRole>): Promise<UserRole> {
  const { roleId } = input;
  const organizationId = roleId === ROLE.GlobalAdmin && ctx.actor.isGlobalAdmin ? UNASSIGNED : input.organizationId;
  const teamId = await enter(ctx, organizationId);
  if (!(await mayGrant(ctx, { organizationId, roleId })))
    throw forbidden({ code: 'roleNotGrantable', field: 'roleId' });
  const person = await people.get(ctx, input.userId, 'userId');
  if (person.id === ctx.actor.personId && !ctx.can('team.oversee', teamId))
    throw forbidden({ code: 'roleForSelf', field: 'userId' });

  const row = await ctx.db
    .insertInto('roleGrants')
    .values({ personId: person.id, organizationId, roleId })
    .onConflict((existing) => existing.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) throw conflict({ code: 'roleAlreadyHeld', field: 'roleId' });
  // Someone who could not grant this role may hold a link that would now open it.
  await ctx.db
    .deleteFrom('accountLinks')
    .where('personId', '=', person.id)
    .where('createdByLoginId', '!=', ctx.actor.loginId ?? 0)
    .execute();
  await endWeakSessions(ctx, person.id);
  await trace(ctx, 'create', row, teamId);
  return (await rolesWhere(ctx.db, 'roleGrants.id', row.id))[0] as UserRole;
}

export async function revoke(ctx: Context, { id }: { id: number }): Promise<void> {
  const row = await ctx.db.selectFrom('roleGrants').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound();
  const teamId = await enter(ctx, row.organizationId);
  if (!(await mayGrant(ctx, row))) throw forbidden({ code: 'roleNotGrantable' });

  await ctx.db.deleteFrom('roleGrants').where('id', '=', id).execute();
  if (row.roleId === ROLE.GlobalAdmin) {
    const remaining = await rolesWhere(ctx.db, 'organizationId', UNASSIGNED);
    if (!remaining.some((role) => role.roleId === ROLE.GlobalAdmin && role.hasLogin))
      throw conflict({ code: 'lastGlobalAdmin' });
  }
  await trace(ctx, 'delete', row, teamId);
}

function trace(
  ctx: Context,
  action: 'create' | 'delete',
  row: Row<'roleGrants'>,
  teamId: number | null,
): Promise<void> {
  const { id, personId, organizationId, roleId } = row;
  const shown = { [action === 'create' ? 'after' : 'before']: { personId, organizationId, roleId } };
  return audit(ctx, {
    record: 'roleGrants',
    recordId: id,
    action,
    visibleTo: 'roles.manage',
    teamId,
    personId,
    ...shown,
  });
}
