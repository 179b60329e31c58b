import { peopleImport } from '@ajour/shared-domain/imports';
import { createClub } from '@ajour/shared-domain/organizations';
import { createMember, listClubMembers, listTeamMembers, updateMember } from '@ajour/shared-domain/people';
import { importFile, sampleClub, verifyFile, workedExample } from '../../../testing/sample-club';
import type { Api } from '../../../testing/test-server';

const find = async (api: Api, search: string) => (await api(listTeamMembers, { search })).rows[0];
const errorsOf = async (api: Api, content: string) =>
  (await verifyFile(api, peopleImport, content)).importValidationErrors.map(({ code }) => code);

test('the import links spouses and guardians, and a known number updates its person', async () => {
  const { admin, ids, otherClubId } = await sampleClub();
  expect(await find(admin, 'dina')).toMatchObject({ spouseId: ids.Erik, clubName: 'Fjordvik Ungdom', age: 31 });
  expect(await find(admin, 'frida')).toMatchObject({ guardianIds: [ids.Ingrid], birthDate: '2013-02-11' });

  const rows = [
    'Medlemsnummer;Fornavn;Etternavn;Født;Klubb;Ektefelle',
    '1001;;Berg;;FJORDVIK IDRETT;00123',
    '00123;Ola;Berg;01.02.99;;',
  ];
  await importFile(admin, peopleImport, rows.join('\n'));
  const ola = await find(admin, 'ola');
  expect(ola).toMatchObject({ externalId: '00123', birthDate: '1999-02-01', spouseId: ids.Anna });
  expect(await find(admin, '1001')).toMatchObject({
    personId: ids.Anna,
    displayName: 'Anna Berg',
    email: 'anna@example.org',
    clubId: otherClubId,
    spouseId: ola.personId,
  });
});

test('the import names each fault', async () => {
  const { admin, withRole } = await sampleClub();
  const header = 'externalId,firstName,lastName,email,birthDate,spouseExternalId,club\n';
  expect(
    await errorsOf(admin, `${header}1,A,\n2,A,B,nope\n2,A,B\n3,A,B,,2030-01-01\n4,A,B,,,1004\n5,A,B,,,77\n6,A,B,,,6`),
  ).toEqual([
    'missing',
    'invalidEmail',
    'numberTwice',
    'futureDate',
    'alreadyMarried',
    'unknownRelative',
    'linkToSelf',
  ]);
  expect(await errorsOf(await withRole(3), `${header}1,A,B,,,,New club`)).toEqual(['unknownClub']);
});

test('the directory is searched, sorted and paged on the server', async () => {
  const { admin, clubId } = await sampleClub();
  const names = async (paging: object) => (await admin(listTeamMembers, paging)).rows.map(({ firstName }) => firstName);

  expect(await names({ search: 'WOJCIK' })).toEqual(['Dina', 'Erik']);
  expect(await names({ search: '%' })).toEqual([]);
  expect(await names({ sort: '-displayName', limit: 2, offset: 1 })).toEqual(['Łukasz', 'Ingrid']);
  expect((await admin(listClubMembers, { clubId, limit: 1 })).page).toEqual({ total: 8 });
  expect(await admin.refusal(listTeamMembers, { sort: 'passwordHash' })).toBe('400 notAChoice');
});

test('marriage is symmetric, and a move keeps its dates', async () => {
  const { server, admin, ids, clubId, otherClubId } = await sampleClub();
  server.setClock('2025-06-01');
  await admin(updateMember, { personId: ids.Dina, spouseId: ids.Cato, clubId: otherClubId });

  expect([(await find(admin, 'cato')).spouseId, (await find(admin, 'erik')).spouseId]).toEqual([ids.Dina, null]);
  expect(await admin.refusal(updateMember, { personId: ids.Erik, spouseId: ids.Cato })).toBe('400 alreadyMarried');
  const history = await server.services.store.read
    .selectFrom('clubMemberships')
    .select(['clubId', 'joinedOn', 'leftOn'])
    .where('personId', '=', ids.Dina)
    .orderBy('id')
    .execute();
  expect(history).toEqual([
    { clubId, joinedOn: '2025-05-15', leftOn: '2025-06-01' },
    { clubId: otherClubId, joinedOn: '2025-06-01', leftOn: null },
  ]);
});

test('member numbers and club names are unique in the team', async () => {
  const { admin } = await sampleClub();
  await admin(createClub, { name: 'Łódź Ås' });
  expect(await admin.refusal(createClub, { name: ' ŁÓDŹ ÅS ' })).toBe('409 clubNameExists');
  expect(await admin.refusal(createMember, { firstName: 'A', lastName: 'B', externalId: '1001' })).toBe(
    '409 externalIdTaken',
  );
});

test("a club administrator reaches the clubs' members and their guardians, and nobody else", async () => {
  const { admin, withRole, ids } = await sampleClub();
  const { personId } = await admin(createMember, { firstName: 'Outside', lastName: 'Clubs', externalId: '2000' });
  const treasurer = await withRole(3);

  expect((await treasurer(listTeamMembers)).rows.map((person) => person.personId).sort()).toEqual(
    Object.values(ids).sort(),
  );
  expect(await treasurer.refusal(updateMember, { personId, firstName: 'X' })).toBe('404 notFound');
  expect(await treasurer.refusal(updateMember, { personId: ids.Frida, guardianIds: [personId] })).toBe('404 notFound');
  expect(await errorsOf(treasurer, 'externalId,firstName,lastName\n2000,X,Y')).toEqual(['outOfReach']);
});

test('a role that sees no amounts cannot open them through a link, a birth date or an address', async () => {
  const { withRole, ids } = await workedExample();
  const teamAdmin = await withRole(6);
  const changes = [
    { personId: ids.Frida, guardianIds: [ids.Siri] },
    { personId: ids.Siri, spouseId: ids.Anna },
    { personId: ids.Anna, birthDate: '2015-01-01' },
    { personId: ids.Anna, email: 'mine@example.org' },
    { personId: ids.Ingrid, email: 'mine@example.org' },
  ];
  for (const change of changes) expect(await teamAdmin.refusal(updateMember, change)).toBe('403 opensHiddenMoney');
  expect(await errorsOf(teamAdmin, 'externalId,firstName,lastName,guardianExternalIds\n1007,,,1011')).toEqual([
    'opensHiddenMoney',
  ]);
  expect(await teamAdmin.refusal(updateMember, { personId: ids.Siri, guardianIds: [teamAdmin.personId] })).toBe(
    '403 linkOwnRecord',
  );
  expect(await teamAdmin(updateMember, { personId: ids.Anna, cellPhone: '99887766' })).toMatchObject({
    cellPhone: '99887766',
  });
});

test('a minor is made neither a guardian nor a spouse, by a link or by a birth date', async () => {
  const { server, admin, ids } = await sampleClub();
  const child = { firstName: 'Jon', lastName: 'Berg', birthDate: '2007-05-16' };
  const { personId: jon } = await admin(createMember, child);
  expect([
    await admin.refusal(updateMember, { personId: ids.Ingrid, guardianIds: [ids.Frida] }),
    await admin.refusal(updateMember, { personId: ids.Ingrid, birthDate: '2014-06-21' }),
    await admin.refusal(updateMember, { personId: jon, spouseId: ids.Frida }),
    await admin.refusal(updateMember, { personId: ids.Anna, spouseId: jon }),
    await admin.refusal(createMember, { ...child, spouseId: ids.Anna }),
    await admin.refusal(updateMember, { personId: ids.Dina, birthDate: '2014-01-30' }),
  ]).toEqual([...Array(2).fill('400 guardianIsMinor'), ...Array(4).fill('400 spouseIsMinor')]);

  server.setClock('2025-05-16');
  expect(await admin(updateMember, { personId: ids.Anna, spouseId: jon })).toMatchObject({ spouseId: jon });
});

test('half of a surrogate pair in a name is refused, and a whole pair is kept', async () => {
  const { admin } = await sampleClub();
  expect(await admin.refusal(createMember, { firstName: 'A\ud83d', lastName: 'B' })).toBe('400 invalidValue');
  expect(await admin.refusal(createClub, { name: '\ude00' })).toBe('400 invalidValue');
  expect(await admin(createMember, { firstName: '𠮷', lastName: 'B' })).toMatchObject({ firstName: '𠮷' });
});

test('a people file makes no minor a guardian or a spouse, also one who is new in it', async () => {
  const { admin } = await sampleClub();
  const header = 'externalId,firstName,lastName,birthDate,spouseExternalId,guardianExternalIds\n';
  expect(await errorsOf(admin, `${header}1009,Ingrid,Lunde,,,1007`)).toEqual(['guardianIsMinor']);
  expect(await errorsOf(admin, `${header}1,A,B,1980-01-01,,2\n2,C,B,2012-01-01,,`)).toEqual(['guardianIsMinor']);
  expect(await errorsOf(admin, `${header}1,A,B,2012-01-01,1007,`)).toEqual(['spouseIsMinor']);
});
