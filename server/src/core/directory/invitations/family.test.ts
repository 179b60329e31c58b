import { grantRole } from '@ajour/shared-domain/access';
import { createChildLink, getFamilyToInvite, listChildLogins } from '@ajour/shared-domain/accounts';
import { createMember, printInvitations, updateMember } from '@ajour/shared-domain/people';
import { sampleClub } from '../../../testing/sample-club';

async function withFamily() {
  const club = await sampleClub();
  const add = async (firstName: string, details = {}) =>
    (await club.admin(createMember, { firstName, lastName: 'Øye', ...details })).personId;
  const mother = await add('Mia', { email: 'oye@example.org', birthDate: '1980-01-01' });
  const father = await add('Finn', { email: 'oye@example.org' });
  const stepfather = await add('Stig', { spouseId: mother });
  const child = await add('Kaja', { birthDate: '2007-05-16', clubId: club.clubId, guardianIds: [mother, father] });
  const open = (url: string, form?: Record<string, string>) =>
    club.server.app.inject({
      url: new URL(url).pathname,
      ...(form && {
        method: 'POST',
        payload: String(new URLSearchParams({ password: 'three small words', ...form })),
        headers: { 'content-type': 'application/x-www-form-urlencoded' },
      }),
    });
  return { ...club, mother, father, stepfather, child, open };
}

test('a family is the same from each member, and each adult gets a link that names the church and the club', async () => {
  const { admin, withRole, mother, father, stepfather, child, open } = await withFamily();
  const namesFrom = async (api, personId: number) =>
    Object.values(await api(getFamilyToInvite, { personId })).map((group: { displayName: string }[]) =>
      group.map(({ displayName }) => displayName.split(' ')[0]).join(),
    );
  for (const personId of [child, mother, stepfather])
    expect(await namesFrom(admin, personId)).toEqual(['Finn,Mia,Stig', 'Kaja']);
  expect(await namesFrom(await withRole(3), child)).toEqual(['Finn,Mia', 'Kaja']);

  const { invited, sheet } = await admin(printInvitations, { personIds: [mother, father] });
  const place = /Fjordvik · \S+/;
  expect([sheet, (await open(invited[0].url)).body]).toEqual([
    expect.stringMatching(place),
    expect.stringMatching(place),
  ]);
  await open(invited[0].url, { name: 'oye@example.org' });
  expect((await open(invited[1].url)).body).toContain('value="finn.oye"');
});

test("a parent makes and resets a child's login until it holds a role, the guardianship ends or the child is 18", async () => {
  const { server, admin, organizationId, ids, mother, father, child, open } = await withFamily();
  const [mia, finn] = [await server.as(mother), await server.as(father)];
  const linkBy = async (parent) => (await parent(createChildLink, { personId: child })).url;
  expect(await mia(listChildLogins)).toEqual([{ personId: child, loginName: null, mayReset: true }]);
  for (const personId of [mother, ids.Anna]) expect(await mia.refusal(createChildLink, { personId })).toMatch(/^404/);
  expect((await open(await linkBy(mia), { name: 'kaja' })).statusCode).toBe(303);
  expect(await finn(listChildLogins)).toEqual([{ personId: child, loginName: 'kaja', mayReset: true }]);

  const fathers = await linkBy(finn);
  await admin(updateMember, { personId: child, guardianIds: [mother] });
  expect((await open(fathers, { name: 'kaja', password: 'another long one' })).statusCode).toBe(410);
  expect(await finn.refusal(createChildLink, { personId: child })).toMatch(/^404/);

  const mothers = await linkBy(mia);
  // The birthday begins at midnight in Oslo.
  server.setClock('2025-05-15T21:59:00Z');
  expect((await open(mothers)).statusCode).toBe(200);
  server.setClock('2025-05-15T22:00:00Z');
  expect((await open(mothers, { name: 'kaja', password: 'another long one' })).statusCode).toBe(410);
  expect(await mia(listChildLogins)).toEqual([]);

  server.setClock('2025-05-15');
  await admin(grantRole, { organizationId, roleId: 3, userId: child });
  expect((await open(mothers)).statusCode).toBe(410);
  expect(await mia.refusal(createChildLink, { personId: child })).toBe('403 childLoginClosed');
});
