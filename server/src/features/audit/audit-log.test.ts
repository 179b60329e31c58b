import { grantRole, listUserRoles, revokeRole } from '@ajour/shared-domain/access';
import { AUDIT_ACTIONS, AUDIT_FIELDS, AUDIT_RECORDS, listAuditEntries } from '@ajour/shared-domain/audit';
import { createContribution } from '@ajour/shared-domain/church';
import { addClubTransaction, updateClubSettings, updateClubTransaction } from '@ajour/shared-domain/clubs';
import { sendMessage } from '@ajour/shared-domain/messages';
import { createOrganization, createTeam, updateClub } from '@ajour/shared-domain/organizations';
import { createMember, updateMember } from '@ajour/shared-domain/people';
import { updateOwnContact } from '@ajour/shared-domain/self-service';
import { audit, Context } from '#platform/calls';
import { sampleClub, workedExample } from '../../testing/sample-club';
import { sampleDemo } from '../../testing/sample-demo';
import type { Api } from '../../testing/test-server';

const OSLO = { timeZone: 'Europe/Oslo', currency: 'NOK' };
const everything = async (api: Api) => (await api(listAuditEntries, { limit: 5000 })).rows;

test('an entry has who, about whom, and each value before and after, with names for ids and money as money', async () => {
  const { admin, withRole, clubId, otherClubId, inSeason, ids } = await sampleClub();
  const treasurer = await withRole(3);
  const payment = await treasurer(addClubTransaction, {
    clubId,
    userId: ids.Anna,
    transactionDate: '2025-05-01',
    amount: 1234.5,
  });
  await treasurer(updateClubTransaction, { ...payment, amount: 99.99 });

  const { rows } = await admin(listAuditEntries, { record: 'clubTransactions', recordId: payment.id });
  expect(rows.map(({ action }) => action)).toEqual(['update', 'create']);
  expect(rows[0]).toMatchObject({
    at: '2025-05-15T10:00:00.000Z',
    by: { personId: treasurer.personId, name: 'Role 3' },
    about: { personId: ids.Anna, name: expect.stringMatching(/^Anna /) },
  });
  expect(rows[0].fields.filter(({ isChanged }) => isChanged)).toEqual([
    { field: 'amount', kind: 'money', before: 1234.5, after: 99.99, isChanged: true },
  ]);

  const latest = async () => (await everything(admin))[0].fields.filter(({ isChanged }) => isChanged);
  await admin(updateClub, { id: otherClubId, name: 'South' });
  await admin(updateMember, { personId: ids.Geir, clubId: otherClubId });
  expect(await latest()).toMatchObject([{ field: 'clubId', kind: 'names', after: ['South'] }]);

  const save = (rule: object) =>
    admin(updateClubSettings, { ...inSeason, clubSettings: { ...inSeason, ...rule }, userClubSettings: [] });
  await save({ minContributionPercentage: 80.5 });
  await save({ capAmount: 8000 });
  expect(await latest()).toMatchObject([
    { field: 'mode', before: 'percentage', after: 'amount' },
    { field: 'percentage', kind: 'percent', before: 80.5, after: null },
    { field: 'cap', kind: 'money', before: null, after: 8000 },
  ]);
});

test("the log is filtered by person, author and the team's own days, and paged", async () => {
  const { admin, server, withRole, ids } = await sampleClub();
  const teamAdmin = await withRole(6);
  // In Oslo these are the last moment of 1 June, and the first and last of 2 June.
  for (const [api, personId, at] of [
    [admin, ids.Anna, '2025-06-01T21:59:59.999Z'],
    [teamAdmin, ids.Anna, '2025-06-01T22:00:00.000Z'],
    [teamAdmin, ids.Cato, '2025-06-02T21:59:59.999Z'],
  ] as const) {
    server.setClock(at);
    await api(updateMember, { personId, cellPhone: at.slice(11, 13) + personId });
  }
  const subjects = async (filter: object) =>
    (await admin(listAuditEntries, filter)).rows.map(({ about }) => about.personId);

  expect(await subjects({ fromDate: '2025-06-02', toDate: '2025-06-02' })).toEqual([ids.Cato, ids.Anna]);
  expect(await subjects({ fromDate: '2025-06-01', toDate: '2025-06-01' })).toEqual([ids.Anna]);
  expect(await subjects({ personId: ids.Anna })).toEqual([ids.Anna, ids.Anna]);
  expect(await admin(listAuditEntries, { byPersonId: teamAdmin.personId, limit: 1, offset: 1 })).toMatchObject({
    rows: [{ at: '2025-06-01T22:00:00.000Z' }],
    page: { total: 2, byName: 'Role 6' },
  });
  expect(await subjects({ fromDate: '2025-06-03', toDate: '2030-12-31' })).toEqual([]);
  expect(await admin.refusal(listAuditEntries, { fromDate: '2025-06-02', toDate: '2025-06-01' })).toBe(
    '400 endBeforeStart',
  );
});

test('no role gets amounts or people beyond its own', async () => {
  const { admin, server, withRole, teamId, organizationId, clubId, ids } = await workedExample();
  const [administrator, clubAdmin, churchAdmin, teamAdmin] = [
    await withRole(2),
    await withRole(3),
    await withRole(4),
    await withRole(6),
  ];
  const outsider = await admin(createMember, { firstName: 'Clubless', lastName: 'Neighbour' });
  await admin(updateMember, { personId: ids.Anna, spouseId: outsider.personId });
  await admin(updateMember, { personId: ids.Anna, spouseId: null });
  await admin(addClubTransaction, { clubId, userId: ids.Anna, transactionDate: '2025-05-01', amount: 333.31 });
  await admin(createContribution, {
    teamId,
    memberId: ids.Anna,
    contributionDateTimeLocal: '2025-05-01',
    amount: 444.41,
  });
  const far = await admin(createOrganization, { churchName: 'Faraway', ...OSLO });
  await admin.inTeam(far.teamId)(createMember, { firstName: 'Distant', lastName: 'Stranger' });

  const SECRETS = ['333.31', '444.41', '"money"', 'Clubless', 'roleGrants', 'clubSeasons"', 'Faraway', 'Distant'];
  const found = async (api: Api) => {
    const text = JSON.stringify(await everything(api));
    return SECRETS.filter((secret) => text.includes(secret));
  };
  expect(await found(admin)).toEqual(SECRETS.slice(0, -1));
  expect(await found(administrator)).toEqual(['333.31', '444.41', '"money"', 'Clubless', 'roleGrants']);
  expect(await found(clubAdmin)).toEqual(['333.31', '"money"']);
  expect(await found(churchAdmin)).toEqual(['444.41', '"money"', 'Clubless']);
  expect(await found(teamAdmin)).toEqual(['Clubless', 'roleGrants']);
  expect(await (await server.as(ids.Anna)).refusal(listAuditEntries)).toBe('403 noAccess');

  expect((await teamAdmin(listAuditEntries, { record: 'clubTransactions' })).page.total).toBe(0);
  for (const filter of ['personId', 'byPersonId'])
    expect(await clubAdmin.refusal(listAuditEntries, { [filter]: outsider.personId })).toBe('404 notFound');

  // A role in one church opens nothing more in another.
  await admin(grantRole, { organizationId: far.organizationId, roleId: 2, userId: teamAdmin.personId });
  expect(await found(teamAdmin)).toEqual(['Clubless', 'roleGrants']);

  const north = await admin(createTeam, { organizationId, name: 'North', ...OSLO });
  expect(await found(administrator.inTeam(north.id))).toEqual(['roleGrants']);
});

test('a field that the vocabulary lacks is shown by its name, and never as a bare id or an amount for all', async () => {
  const { admin, server, teamId } = await sampleClub();
  const after = { feeAmount: 1250, isPaid: 1, ownerId: 3, colour: 'red' };
  const kindsFor = async (visibleTo: 'clubs.manage' | 'people.manage') => {
    await Context.system(server.services).write((ctx) =>
      audit(ctx, { record: 'fees', recordId: 1, action: 'waive', visibleTo, teamId, after }),
    );
    return (await everything(admin))[0].fields.map((field) => [field.kind, field.after]);
  };
  const harmless = [
    ['flag', true],
    ['text', 'red'],
  ];
  expect(await kindsFor('clubs.manage')).toEqual([['money', 12.5], ...harmless]);
  expect(await kindsFor('people.manage')).toEqual(harmless);
});

test('the vocabulary has every record, action and field that the demo writes, and every id in it has a name', async () => {
  const { server, world } = await sampleDemo();
  const { personas } = world;
  const entries = await everything((await server.as(personas.globalAdmin)).inTeam(1));
  const unknown = entries.flatMap(({ record, action, fields }) => [
    ...(record in AUDIT_RECORDS ? [] : [record]),
    ...(AUDIT_ACTIONS.some((known) => known === action) ? [] : [action]),
    ...fields
      .filter(({ field, after }) => !(field in AUDIT_FIELDS) || (Array.isArray(after) && after.includes(null)))
      .map(({ field }) => field),
  ]);
  expect([entries.length > 100, ...new Set(unknown)]).toEqual([true]);
});

test('authors and former role holders keep their names, and a message has its topic', async () => {
  const { admin, server, withRole, organizationId, clubId, ids } = await sampleClub();
  const [former, idle, successor] = [await withRole(3), await withRole(4), await withRole(3)];
  await server.as(ids.Anna);
  await former(sendMessage, { audience: 'club', clubId, topic: 'Summer camp', text: 'Hello' });
  for (const { id, userId } of await admin(listUserRoles, { organizationId }))
    if (userId !== successor.personId) await admin(revokeRole, { id });
  expect(await former.refusal(listAuditEntries)).toBe('403 noAccess');

  expect((await successor(listAuditEntries, { byPersonId: former.personId })).rows).toMatchObject([
    { record: 'messages', recordName: 'Summer camp', by: { personId: former.personId, name: 'Role 3' } },
  ]);
  expect((await successor(listAuditEntries, { byPersonId: idle.personId })).page.byName).toBe('Role 4');

  // Making an entry that the reader may not see gives no name away.
  const { personId } = await admin(createMember, { firstName: 'Clubless', lastName: 'Neighbour' });
  await (await server.as(personId))(updateOwnContact, { cellPhone: '12345678' });
  expect(await successor.refusal(listAuditEntries, { byPersonId: personId })).toBe('404 notFound');
});
