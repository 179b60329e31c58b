import { grantableRoles } from '@ajour/shared-domain/access';
import type { Checked } from '@ajour/shared-domain/api';
import type { createOrganization, Organization, updateOrganization } from '@ajour/shared-domain/organizations';
import { nameKey } from '@ajour/shared-domain/text';
import { type Context, rolesIn } from '#platform/calls';
import { COUNT, counted, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';
import { archivingAction, organizations, removeTeam, teams, teamsOfChurch } from './teams';
import { removeUnused, usageOf } from './usage';

function describe({ actor }: Context, church: Row<'organizations'>, teamId: number): Organization {
  return {
    organizationId: church.id,
    churchName: church.name,
    version: church.version,
    isArchived: church.isArchived === 1,
    teamId,
    grantableRoles: grantableRoles(rolesIn(actor, teamId)),
  };
}

/** The churches in whose teams the caller may make this call. */
export async function listChurches(ctx: Context): Promise<Organization[]> {
  const teamIds = await ctx.callableTeamIds();
  if (teamIds.length === 0) return [];
  const rows = await ctx.db
    .selectFrom('organizations')
    .innerJoin('teams', 'teams.organizationId', 'organizations.id')
    .selectAll('organizations')
    .select(({ fn }) => fn.min('teams.id').as('teamId'))
    .where('teams.id', 'in', teamIds)
    .groupBy('organizations.id')
    .orderBy('organizations.id')
    .execute();
  return rows.map((row) => describe(ctx, row, row.teamId));
}

async function named({ db }: Context, name: string, ownId?: number): Promise<{ name: string; nameKey: string }> {
  const key = nameKey(name);
  const namesake = await db.selectFrom('organizations').select('id').where('nameKey', '=', key).executeTakeFirst();
  if (namesake && namesake.id !== ownId) throw conflict({ code: 'churchNameExists', field: 'churchName' });
  return { name, nameKey: key };
}

export async function createChurch(
  ctx: Context,
  { churchName: name, timeZone, currency }: Checked<typeof createOrganization>,
): Promise<Organization> {
  const church = await organizations.insert(ctx, await named(ctx, name));
  const team = await teams.insert(ctx, { organizationId: church.id, name, timeZone, currency });
  return describe(ctx, church, team.id);
}

export async function changeChurch(ctx: Context, input: Checked<typeof updateOrganization>): Promise<Organization> {
  const { organizationId, churchName, ...changes } = input;
  const before = await organizations.get(ctx, organizationId);
  const names = await named(ctx, churchName ?? before.name, before.id);
  const church = await organizations.update(ctx, before, { ...changes, ...names }, archivingAction(before, changes));
  const [first] = (await teamsOfChurch(ctx.db, church.id)) as [Row<'teams'>];
  return describe(ctx, church, first.id);
}

export async function deleteChurch(ctx: Context, { organizationId }: { organizationId: number }): Promise<void> {
  const church = await organizations.get(ctx, organizationId);
  const own = await teamsOfChurch(ctx.db, church.id);
  const ids = own.map(({ id }) => id);
  const roles = await counted(ctx.db.selectFrom('roleGrants').select(COUNT).where('organizationId', '=', church.id));
  await removeUnused('churchInUse', { ...(await usageOf(ctx, 'team', ids)), roles }, async () => {
    for (const team of own) await removeTeam(ctx, team);
    await organizations.remove(ctx, church);
  });
}
