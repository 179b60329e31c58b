import { getProfile, grantRole, listTeams } from '@ajour/shared-domain/access';
import { createContribution } from '@ajour/shared-domain/church';
import { createClubProposal, createClubTargetType, getClubStatus } from '@ajour/shared-domain/clubs';
import { peopleImport } from '@ajour/shared-domain/imports';
import { saveLeague } from '@ajour/shared-domain/leagues';
import * as calls from '@ajour/shared-domain/organizations';
import { createMember, updateMember } from '@ajour/shared-domain/people';
import { sampleClub, verifyFile, workedExample } from '../../../testing/sample-club';

const OSLO = { timeZone: 'Europe/Oslo', currency: 'NOK' };

test('a club is renamed, archived with its figures, and deleted only when unused', async () => {
  const { admin, clubId, inSeason, withRole } = await workedExample();
  const teamAdmin = await withRole(6);
  const spare = await teamAdmin(calls.createClub, { name: 'Åsen' });

  expect(await teamAdmin.refusal(calls.updateClub, { id: clubId, name: ' åSEN ' })).toBe('409 clubNameExists');
  expect(await teamAdmin(calls.updateClub, { ...spare, name: 'ÅSEN' })).toMatchObject({ name: 'ÅSEN', version: 2 });
  expect(await teamAdmin.refusal(calls.updateClub, spare)).toBe('409 staleVersion');

  const { statusCode, errors } = await teamAdmin.reply(calls.deleteClub, { id: clubId });
  expect([statusCode, errors]).toEqual([
    409,
    [{ code: 'clubInUse', params: { people: 8, targets: 7, payments: expect.any(Number), activities: 0 } }],
  ]);
  await teamAdmin(calls.updateClub, { id: clubId, isArchived: true });
  expect((await admin(getClubStatus, inSeason)).status).toBe(52.22);
  expect(await teamAdmin(calls.listClubOverview)).toContainEqual(
    expect.objectContaining({ id: clubId, isArchived: true, members: 8 }),
  );

  const { personId } = await teamAdmin(createMember, { firstName: 'Ola', lastName: 'Ås', clubId: spare.id });
  expect(await teamAdmin.refusal(calls.deleteClub, spare)).toBe('409 clubInUse');
  await teamAdmin(updateMember, { personId, clubId: null });
  await teamAdmin(calls.deleteClub, spare);
  expect((await teamAdmin(calls.listClubOverview)).map(({ id }) => id)).not.toContain(spare.id);
});

test("an archived team leaves the switcher, and a restored church brings back only those that weren't", async () => {
  const { admin, server, teamId, organizationId, withRole } = await sampleClub();
  const administrator = await server.as((await withRole(2)).personId);
  const second = await admin(calls.createTeam, { organizationId, name: 'North', ...OSLO });
  const listed = async () => (await administrator(listTeams)).map(({ id }) => id);
  expect(await listed()).toEqual([teamId, second.id]);
  expect(await admin.refusal(calls.updateTeam, { id: teamId, name: 'north' })).toBe('409 teamNameExists');

  await admin(calls.updateTeam, { id: teamId, isArchived: true });
  expect(await listed()).toEqual([second.id]);
  expect((await administrator(getProfile)).teamId).toBe(second.id);
  expect((await administrator.inTeam(teamId)(getProfile)).teamId).toBe(teamId);

  await admin(calls.updateOrganization, { organizationId, isArchived: true });
  expect([await listed(), (await administrator(getProfile)).teamId]).toEqual([[], teamId]);
  expect(await admin.refusal(calls.createTeam, { organizationId, name: 'South', ...OSLO })).toBe('409 churchArchived');
  await admin(calls.updateOrganization, { organizationId, isArchived: false });
  expect(await listed()).toEqual([second.id]);
});

test('a team or church goes with its set-up when unused, and otherwise stays whole', async () => {
  const { admin, teamId, organizationId, ids } = await sampleClub();
  const church = await admin(calls.createOrganization, { churchName: 'Łąka', ...OSLO });
  expect(await admin.refusal(calls.updateOrganization, { organizationId, churchName: 'łąka' })).toBe(
    '409 churchNameExists',
  );
  expect(await admin.refusal(calls.deleteTeam, { id: teamId })).toBe('409 lastTeam');
  const second = await admin(calls.createTeam, { organizationId, name: 'North', ...OSLO });
  expect(await admin.refusal(calls.deleteTeam, { id: teamId })).toBe('409 teamInUse');
  expect(await admin.refusal(calls.deleteOrganization, { organizationId })).toBe('409 churchInUse');

  await admin.inTeam(second.id)(saveLeague, { name: 'Cup', calculationMode: 0 });
  expect(await admin.refusal(calls.deleteTeam, second)).toBe('409 hasHistory');

  const third = await admin(calls.createOrganization, { churchName: 'Third', ...OSLO });
  await admin(grantRole, { organizationId: third.organizationId, roleId: 3, userId: ids.Anna });
  expect((await admin.reply(calls.deleteOrganization, third)).errors[0].params).toMatchObject({ people: 0, roles: 1 });

  await admin.inTeam(church.teamId)(createClubTargetType, { name: 'Gift' });
  await admin(calls.deleteOrganization, church);
  expect((await admin(calls.listAllTeams)).map(({ name }) => name)).toEqual(['Fjordvik', 'North', 'Third']);
});

test('team settings reach the profile, and the currency locks at the first target or payment', async () => {
  const teamSettingsUrl = 'https://teams.example.org/settings';
  const { admin, withRole, inSeason, targetType, ids, organizationId } = await sampleClub({ teamSettingsUrl });
  const teamAdmin = await withRole(6);
  const wanted = { name: 'Fjord', timeZone: 'Pacific/Kiritimati', currency: 'EUR', supportEmail: 'help@example.org' };
  expect(await teamAdmin(calls.updateTeamSettings, wanted)).toMatchObject({
    ...wanted,
    isCurrencyLocked: false,
    externalUrl: teamSettingsUrl,
  });
  expect(await teamAdmin(getProfile)).toMatchObject({ teamConfig: wanted, today: '2025-05-16' });
  expect(await teamAdmin.refusal(calls.updateTeamSettings, { timeZone: 'Oslo', supportEmail: 'help' })).toBe(
    '400 unknownTimeZone invalidEmail',
  );

  const proposal = { ...inSeason, memberId: ids.Anna, clubTargetTypeId: targetType.id, totalProposedAmount: 100 };
  await admin(createClubProposal, proposal);
  expect(await teamAdmin.refusal(calls.updateTeamSettings, { currency: 'NOK' })).toBe('409 currencyLocked');
  expect(await teamAdmin(calls.updateTeamSettings, { currency: 'EUR', supportEmail: '' })).toMatchObject({
    name: 'Fjord',
    supportEmail: null,
    isCurrencyLocked: true,
  });

  const { id: teamId } = await admin(calls.createTeam, { organizationId, name: 'North', ...OSLO });
  const north = admin.inTeam(teamId);
  const { personId: memberId } = await north(createMember, { firstName: 'Ola', lastName: 'Ås' });
  expect((await north(calls.getTeamSettings)).isCurrencyLocked).toBe(false);
  await north(createContribution, { teamId, memberId, contributionDateTimeLocal: '2025-05-01', amount: 1 });
  expect(await north.refusal(calls.updateTeamSettings, { currency: 'EUR' })).toBe('409 currencyLocked');
});

test('an archived club keeps its members, and takes nobody new', async () => {
  const { admin, clubId, ids } = await sampleClub();
  await admin(calls.updateClub, { id: clubId, isArchived: true });
  expect([
    await admin.refusal(createMember, { firstName: 'Nora', lastName: 'Ny', clubId }),
    await admin.refusal(updateMember, { personId: ids.Siri, clubId }),
    await admin.refusal(updateMember, { personId: ids.Anna, clubId, city: 'Oslo' }),
  ]).toEqual(['409 clubArchived', '409 clubArchived', '200']);
  const { name } = (await admin(calls.listClubOverview)).find(({ id }) => id === clubId);
  const { lines } = await verifyFile(admin, peopleImport, `externalId,firstName,lastName,club\n77,Nora,Ny,${name}`);
  expect(lines).toMatchObject([{ validationErrors: [{ code: 'clubIsArchived' }] }]);
});

test('a caller with several teams and none of their own must name one', async () => {
  const { server, admin } = await sampleClub();
  const global = await server.globalAdmin();
  expect(await global.refusal(calls.createClub, { name: 'First' })).toBe('200');
  await admin(calls.createOrganization, { churchName: 'Granli', ...OSLO });
  expect(await global.refusal(calls.createClub, { name: 'Second' })).toBe('400 teamNeeded');
});
