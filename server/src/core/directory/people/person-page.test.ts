import { createAccountLink } from '@ajour/shared-domain/accounts';
import { getMemberStatusReport } from '@ajour/shared-domain/clubs';
import {
  archiveMembers,
  createMember,
  deleteMember,
  getMember,
  listClubMembers,
  listTeamMembers,
  moveMembers,
  printInvitations,
  updateMember,
} from '@ajour/shared-domain/people';
import { sweep } from '../../../app/housekeeping';
import { sampleClub, workedExample } from '../../../testing/sample-club';
import { columnsHolding } from '../../../testing/search-database';

test('a person has a profile and a club history, and archiving hides them without moving a figure', async () => {
  const { server, admin, withRole, ids, clubId, otherClubId, inSeason } = await workedExample();
  const profile = { middleName: 'Marie', gender: 'female', address1: 'Vika 1', postalCode: '0150', country: 'Norge' };
  await admin(updateMember, { personId: ids.Ingrid, ...profile });
  server.setClock('2025-06-01');
  await admin(moveMembers, { personIds: [ids.Ingrid, ids.Siri], clubId });
  expect(await admin(getMember, { personId: ids.Ingrid })).toMatchObject({
    ...profile,
    children: [{ displayName: 'Frida Lunde' }],
  });
  expect(await (await withRole(3))(getMember, { personId: ids.Siri })).toMatchObject({
    clubHistory: [
      { clubName: 'Fjordvik Ungdom', joinedOn: '2025-06-01', leftOn: null },
      { clubName: 'Fjordvik Idrett', joinedOn: '2025-05-15', leftOn: '2025-06-01' },
    ],
    roles: null,
  });
  expect(await admin.refusal(moveMembers, { personIds: [ids.Siri, 9999], clubId: otherClubId })).toBe('404 notFound');
  expect((await admin(getMember, { personId: ids.Siri })).clubId).toBe(clubId);

  const report = await admin(getMemberStatusReport, inSeason);
  const found = async (call, filter = {}) => (await admin(call, { search: 'anna lunde', ...filter })).page.total;
  await admin(archiveMembers, { personIds: [ids.Anna], isArchived: true });
  expect([
    await found(listTeamMembers),
    await found(listClubMembers, { clubId }),
    await found(listTeamMembers, { isArchived: true }),
  ]).toEqual([0, 0, 1]);
  expect(await admin(getMemberStatusReport, inSeason)).toEqual(report);

  const { personId } = await admin(createMember, { firstName: '<b>Ola', lastName: 'Ny' });
  await server.as(ids.Cato);
  const { invited, passedOver, sheet } = await admin(printInvitations, { personIds: [personId, ids.Anna, ids.Cato] });
  expect(passedOver.map(({ problem }) => problem.code)).toEqual(['personArchived', 'personHasLogin']);
  expect(sheet).toContain('<h2>&#60;b&#62;Ola Ny</h2>');
  expect(sheet).toContain(invited[0].url);
  expect((await server.app.inject(new URL(invited[0].url).pathname)).statusCode).toBe(200);

  await admin(archiveMembers, { personIds: [ids.Anna], isArchived: false });
  expect(await found(listTeamMembers)).toBe(1);
});

test('only an unused person can be deleted, and their details go with them', async () => {
  const { server, admin, ids } = await workedExample();
  expect((await admin.reply(deleteMember, { personId: ids.Anna })).errors).toEqual([
    { code: 'personInUse', params: { targets: 1, payments: 2, registrations: 0, access: 0, other: 0 } },
  ]);
  await server.as(ids.Ingrid);
  expect(await admin.refusal(deleteMember, { personId: ids.Ingrid })).toBe('409 personInUse');

  await admin(updateMember, { personId: ids.Siri, spouseId: ids.Anna, guardianIds: [ids.Ingrid], city: 'Alta' });
  await admin(deleteMember, { personId: ids.Siri });
  expect(await admin.refusal(getMember, { personId: ids.Siri })).toBe('404 notFound');
  expect((await admin(getMember, { personId: ids.Anna })).spouseId).toBeNull();
  expect(await columnsHolding(server, /\b(Siri|Holm|Alta)\b/)).toEqual([]);
});

test('the directory shows and filters by who has a login, an open invitation or an expired one', async () => {
  const { server, admin, ids } = await sampleClub();
  await server.as(ids.Anna);
  for (const personId of [ids.Anna, ids.Bjørn]) await admin(createAccountLink, { personId });
  const sweepOn = (day: string) => {
    server.setClock(day);
    return sweep(server.services);
  };
  const named = async (loginState) => {
    const { rows } = await admin(listTeamMembers, { loginState });
    expect(rows.filter((row) => row.loginState !== loginState)).toEqual([]);
    return rows.map(({ firstName }) => firstName);
  };

  await sweepOn('2025-06-01');
  await admin(createAccountLink, { personId: ids.Cato });
  expect([await named('active'), await named('expired'), await named('invited')]).toEqual([
    ['Anna'],
    ['Bjørn'],
    ['Cato'],
  ]);
  expect(await named('none')).toHaveLength(8);
  await sweepOn('2025-09-01');
  expect(await named('expired')).toEqual(['Cato']);
});
