import {
  getCulture,
  getProfile,
  grantRole,
  listTeams,
  listUserRoles,
  revokeRole,
  setCulture,
} from '@ajour/shared-domain/access';
import { createOrganization, listAvailableOrganizations } from '@ajour/shared-domain/organizations';
import { listTeamMembers } from '@ajour/shared-domain/people';
import { sampleClub } from '../../../testing/sample-club';

test('a role works from its grant until the request after its removal', async () => {
  const { server, admin, organizationId, ids, teamId, clubId } = await sampleClub();
  const anna = await server.as(ids.Anna);
  expect(await anna(getProfile)).toMatchObject({
    userId: ids.Anna,
    teamId,
    today: '2025-05-15',
    roles: [{ roleName: 'User', teamId }],
    userGroups: [{ id: clubId }],
  });

  const role = await admin(grantRole, { organizationId, roleId: 3, userId: ids.Anna });
  expect(await admin(listUserRoles, { organizationId })).toMatchObject([
    { id: role.id, userName: 'Anna Lunde', roleName: 'ClubAdministrator' },
  ]);
  expect((await anna(getProfile)).permissions).toContain('clubs.manage');
  expect(await admin.refusal(grantRole, { organizationId, roleId: 3, userId: ids.Anna })).toBe('409 roleAlreadyHeld');

  await admin(revokeRole, { id: role.id });
  expect(await anna.refusal(listTeamMembers)).toBe('403 noAccess');
});

test('there is no way up', async () => {
  const { admin, withRole, organizationId, ids } = await sampleClub();
  const other = await admin(createOrganization, { churchName: 'Other', timeZone: 'Europe/Warsaw', currency: 'PLN' });
  const [teamAdmin, administrator] = [await withRole(6), await withRole(2)];
  const toAnna = { organizationId, userId: ids.Anna };

  expect(await teamAdmin.refusal(grantRole, { ...toAnna, roleId: 2 })).toBe('403 roleNotGrantable');
  expect(await teamAdmin.refusal(grantRole, { organizationId, roleId: 3, userId: teamAdmin.personId })).toBe(
    '403 roleForSelf',
  );
  expect(await administrator.refusal(grantRole, { ...toAnna, roleId: 1 })).toBe('403 roleNotGrantable');
  expect(await administrator.refusal(grantRole, { ...toAnna, roleId: 3, organizationId: other.organizationId })).toBe(
    '404 notFound',
  );
  expect(await administrator.refusal(listUserRoles, { organizationId: 0 })).toBe('404 notFound');
  expect(await teamAdmin.refusal(revokeRole, await administrator(grantRole, { ...toAnna, roleId: 2 }))).toBe(
    '403 roleNotGrantable',
  );
  expect(await teamAdmin(listAvailableOrganizations)).toMatchObject([{ organizationId, grantableRoles: [3, 4, 6] }]);
  expect([(await teamAdmin(listTeams)).length, (await admin(listTeams)).length]).toEqual([1, 2]);

  // Someone else's teams are told only as far as the caller manages them.
  await admin(grantRole, { ...toAnna, roleId: 3, organizationId: other.organizationId });
  const annasTeams = async (api) => (await api(listTeams, { userId: ids.Anna })).map((team) => team.organizationId);
  expect(await annasTeams(admin)).toEqual([organizationId, other.organizationId]);
  expect(await annasTeams(teamAdmin)).toEqual([organizationId]);
  expect(await admin(listTeams, { userId: ids.Erik })).toMatchObject([{ organizationId }]);
  expect(await (await withRole(3, 4)).refusal(listTeams, { userId: ids.Anna })).toBe('403 noAccess');
});

test('one global administrator always remains, also when two remove each other at once', async () => {
  const { server, admin, ids } = await sampleClub();
  const [first] = await admin(listUserRoles, { organizationId: 0 });
  expect(await admin.refusal(revokeRole, first)).toBe('409 lastGlobalAdmin');

  const anna = await server.as(ids.Anna);
  const second = await admin(grantRole, { organizationId: 0, roleId: 1, userId: ids.Anna });
  const answers = await Promise.all([admin.refusal(revokeRole, second), anna.refusal(revokeRole, first)]);
  expect(answers.filter((answer) => answer === '200')).toHaveLength(1);
});

test('the culture is saved per login', async () => {
  const { server, admin, ids } = await sampleClub();
  await admin(setCulture, { culture: 'nb' });
  expect([await admin(getCulture), await (await server.as(ids.Anna))(getCulture)]).toEqual(['no-NO', 'en-GB']);
  expect(await admin.refusal(setCulture, { culture: 'xx-XX' })).toBe('400 notAChoice');
});
