import { getProfile, grantRole, listUserRoles } from '@ajour/shared-domain/access';
import { callName } from '@ajour/shared-domain/api';
import { listClubProposals, transferToNextSeason } from '@ajour/shared-domain/clubs';
import * as calls from '@ajour/shared-domain/tenants';
import { CALLS } from '../../../app/features';
import { exampleInput } from '../../../testing/example-input';
import { sampleClub } from '../../../testing/sample-club';

const withFlag = () => sampleClub({ features: [calls.TENANTS_FEATURE] });

test('a tenant starts with all modules, has a name of 4 to 255 characters, and is listed by pages', async () => {
  const { admin, server, ids } = await withFlag();
  const added = await admin(calls.createTenant, { name: 'Østre' });
  expect(added).toMatchObject({ hasAllModules: true, memberCount: 0, modules: await admin(calls.listTenantModules) });
  expect(added.modules.map(({ name }) => name)).toEqual(expect.arrayContaining(['mfe-admin', 'mfe-clubs']));

  const messagesFor = async (name: string) => (await admin.reply(calls.createTenant, { name })).messages;
  expect(await messagesFor('abc')).toEqual(['name: Minimum 4 characters required']);
  expect(await messagesFor('')).toEqual(['name: Required']);
  expect(await messagesFor('x'.repeat(256))).toEqual([expect.stringContaining('Too many characters')]);
  expect(await messagesFor(' østRE ')).toEqual(['name: Tenant name already exists']);
  expect(await admin.refusal(calls.updateTenant, { id: added.id, moduleNames: ['mfe-no'] })).toBe('400 notAChoice');

  await admin(calls.createTenant, { name: 'Alpha' });
  await admin(calls.updateTenantMembers, { id: added.id, memberIdsToAdd: [ids.Anna] });
  expect(await admin(calls.listAllTenants, { limit: 1, offset: 1 })).toMatchObject({
    rows: [{ name: 'Østre', memberCount: 1 }],
    page: { total: 2 },
  });
  expect((await admin(calls.listAllTenants, { sort: '-memberCount', limit: 1 })).rows[0].name).toBe('Østre');
  expect((await admin(calls.listAllTenants, { search: 'ALP' })).page.total).toBe(1);
  expect((await (await server.as(ids.Anna))(calls.listMyTenants)).rows).toMatchObject([{ name: 'Østre' }]);
  expect((await admin(calls.listMyTenants)).rows).toEqual([]);
});

test('members are added and removed together, or not at all', async () => {
  const { admin, ids } = await withFlag();
  const { id } = await admin(calls.createTenant, { name: 'Pilot' });
  const update = (memberIdsToAdd: number[], memberIdsToDelete: number[], tenantId = id) =>
    admin.refusal(calls.updateTenantMembers, { id, tenantId, memberIdsToAdd, memberIdsToDelete });

  expect(await update([ids.Anna, ids.Cato, ids.Cato], [ids.Geir])).toBe('200');
  expect(await update([ids.Dina, 9999], [ids.Anna])).toBe('404 notFound');
  expect(await update([ids.Dina], [ids.Dina])).toBe('400 addedAndRemoved');
  expect(await update([ids.Dina], [], id + 1)).toBe('400 tenantIdsDiffer');
  expect(await update([ids.Anna, ids.Erik], [ids.Cato])).toBe('200');
  expect((await admin(calls.listTenantMembers, { id })).rows).toMatchObject([
    { userId: ids.Anna, firstName: 'Anna' },
    { userId: ids.Erik, teamName: 'Fjordvik' },
  ]);
});

test("someone gets their tenants' modules together, within their role, from the next request", async () => {
  const { admin, server, withRole, inSeason, organizationId } = await withFlag();
  const [treasurer, global] = [await withRole(3), await withRole(6)];
  await admin(grantRole, { organizationId: 0, roleId: 1, userId: global.personId });
  async function tenantWith(name: string, moduleNames: string[]) {
    const { id } = await admin(calls.createTenant, { name });
    await admin(calls.updateTenantMembers, { id, memberIdsToAdd: [treasurer.personId, global.personId] });
    return admin(calls.updateTenant, { id, moduleNames });
  }
  const standing = async () => [
    (await treasurer(getProfile)).modules,
    await treasurer.refusal(listClubProposals, inSeason),
  ];
  expect(await standing()).toEqual([null, '200']);

  const first = await tenantWith('First', ['mfe-admin']);
  expect(await standing()).toEqual([['mfe-admin'], '403 moduleNotGiven']);
  expect(await treasurer.refusal(listUserRoles, { organizationId })).toBe('403 noAccess');
  expect(await global.refusal(listClubProposals, inSeason)).toBe('200');

  const second = await tenantWith('Second', ['mfe-clubs']);
  expect(await standing()).toEqual([['mfe-admin', 'mfe-clubs'], '200']);
  await admin(calls.updateTenant, { id: second.id, moduleNames: null });
  expect(await standing()).toEqual([null, '200']);
  await admin(calls.deleteTenant, second);
  await admin(calls.updateTenant, { id: first.id, name: 'Renamed' });
  expect(await standing()).toEqual([['mfe-admin'], '403 moduleNotGiven']);

  server.services.settings.features = [];
  expect(await standing()).toEqual([null, '200']);
  for (const call of CALLS.filter(({ api }) => api === 'tenants'))
    expect([callName(call), await admin.refusal(call, exampleInput(call))]).toEqual([callName(call), '403 tenantsOff']);
});

test("with no module, every call is refused but the members' own, and those are made as a member", async () => {
  const { admin, withRole, server, ids, inSeason, organizationId } = await withFlag();
  await admin(grantRole, { organizationId, roleId: 2, userId: ids.Anna });
  const [anna, unlimited] = [await server.as(ids.Anna), await withRole(2)];
  const { id } = await admin(calls.createTenant, { name: 'Members only' });
  await admin(calls.updateTenant, { id, moduleNames: [] });
  await admin(calls.updateTenantMembers, { id, memberIdsToAdd: [ids.Anna] });

  for (const call of CALLS.filter(({ modules }) => modules !== 'all' && !modules.includes('mfe-self-service'))) {
    if (call.access === 'public') continue;
    const answer = await anna.refusal(call, exampleInput(call));
    expect([callName(call), answer]).toEqual([callName(call), '403 moduleNotGiven']);
  }

  const transfer = (personId: number) => ({ ...inSeason, personId, amount: 0 });
  const tooEarly = await unlimited.refusal(transferToNextSeason, transfer(ids.Cato));
  expect(tooEarly).toMatch(/^409/);
  expect(await anna.refusal(transferToNextSeason, transfer(ids.Anna))).toBe(tooEarly);
  expect(await anna.refusal(transferToNextSeason, transfer(ids.Cato))).toMatch(/^40[34] /);
});
