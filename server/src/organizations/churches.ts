import { grantableRoles } from '@ajour/shared-domain/access';
import type { Checked } from '@ajour/shared-domain/api';
import type { createOrganization, Organization } from '@ajour/shared-domain/organizations';
import { nameKey } from '@ajour/shared-domain/text';
import { rolesIn } from '../access/actor';
import type { Context } from '../calls/context';
import { records } from '../calls/records';
import { conflict } from '../calls/refusal';

const organizations = records('organizations', { visibleTo: 'association.manage', audited: ['name'] });
const teams = records('teams', {
  visibleTo: 'team.manage',
  audited: ['organizationId', 'name', 'timeZone', 'currency'],
});

/** The churches in whose teams the caller may make this call. */
export async function listChurches(ctx: Context): Promise<Organization[]> {
  const teamIds = await ctx.callableTeamIds();
  if (teamIds.length === 0) return [];
  const rows = await ctx.db
    .selectFrom('organizations')
    .innerJoin('teams', 'teams.organizationId', 'organizations.id')
    .select((select) => [
      'organizations.id as organizationId',
      'organizations.name as churchName',
      select.fn.min('teams.id').as('teamId'),
    ])
    .where('teams.id', 'in', teamIds)
    .groupBy(['organizations.id', 'organizations.name'])
    .orderBy('organizations.id')
    .execute();
  return rows.map((row) => ({ ...row, grantableRoles: grantableRoles(rolesIn(ctx.actor, row.teamId)) }));
}

export async function createChurch(
  ctx: Context,
  { churchName: name, timeZone, currency }: Checked<typeof createOrganization>,
): Promise<Organization> {
  const namesake = await ctx.db
    .selectFrom('organizations')
    .select('id')
    .where('nameKey', '=', nameKey(name))
    .executeTakeFirst();
  if (namesake) throw conflict({ code: 'churchNameExists', field: 'churchName' });
  const church = await organizations.insert(ctx, { name, nameKey: nameKey(name) });
  const team = await teams.insert(ctx, { organizationId: church.id, name, timeZone, currency });
  return {
    organizationId: church.id,
    churchName: name,
    teamId: team.id,
    grantableRoles: grantableRoles(rolesIn(ctx.actor, team.id)),
  };
}
