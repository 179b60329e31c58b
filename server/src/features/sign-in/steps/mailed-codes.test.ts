import { createAccountLink } from '@ajour/shared-domain/accounts';
import { updateMember } from '@ajour/shared-domain/people';
import { sampleLogins } from '../../../testing/sample-logins';

const WRONG = 'Enter the code: That code is wrong, used or expired.';
const ask = (name: string) => ({ step: 'askForCode', name });
const enter = (code: string) => ({ step: 'code', code });

test("a code goes to the sign-in address, works once where it was asked for, and fails like an unknown address's", async () => {
  const { server, add, visit, mails } = await sampleLogins();
  await add('gro@example.org', { email: 'contact@example.org' });
  const [gro, twin] = [await visit(ask('Gro@example.org')), await visit(ask('gro@example.org'))];
  const stranger = await visit(ask('contact@example.org'));
  const [first, second, ...more] = await mails();
  expect([first.to, second.to, more]).toEqual(['gro@example.org', 'gro@example.org', []]);
  expect(
    JSON.stringify(await server.services.store.read.selectFrom('signInCodes').selectAll().execute()),
  ).not.toContain(first.code);

  const pageOf = ({ body }) => body.replace(/\w+@example.org|\/sign-in\/[\w-]{20,}/g, '');
  expect(pageOf(stranger)).toBe(pageOf(gro));
  expect([await twin.submit(enter(first.code)), await stranger.submit(enter(first.code))]).toEqual([WRONG, WRONG]);
  expect(pageOf(stranger)).toBe(pageOf(twin));
  expect(await gro.submit(enter(first.code.replace(/..../, '$& ')))).toBe('in');
  server.setClock('2025-05-15T10:15:00Z');
  expect(await twin.submit(enter(second.code))).toBe(WRONG);
  expect((await visit(ask(' '))).saw).toBe('Sign in: Enter your email address or user name first.');
});

test('guesses and requests are limited per code and per name, known or not, across servers', async () => {
  const { add, visit, mails, otherOrigin } = await sampleLogins();
  await add('gro@example.org');
  for (const name of ['gro@example.org', 'nobody@example.org']) {
    const [here, there] = [await visit(ask(name)), await visit(ask(name), otherOrigin)];
    const [{ code } = { code: '1' }] = await mails();
    for (let guess = 0; guess < 5; guess++) await here.submit(enter('0'));
    expect(await here.submit(enter(code))).toBe(WRONG);
    for (let guess = 0; guess < 4; guess++) expect(await there.submit(enter('0'))).toBe(WRONG);
    expect(await there.submit(enter('0'))).toMatch('Too many attempts');
    expect([await here.submit(ask(name)), await there.submit(ask(name))]).toEqual([
      'Enter the code',
      expect.stringMatching('Too many'),
    ]);
    await mails();
  }
});

test("a child's code goes to the guardians' sign-in addresses, and ends with the guardianship, a role or a new password", async () => {
  const { server, admin, add, visit, mails, grant } = await sampleLogins();
  const mother = await add('mia@example.org', { email: 'contact@example.org' });
  const father = await add('finn@example.org');
  const guardianIds = [mother, father, await add('stig', { email: 'stig@example.org' })];
  const child = await add('kaja', { birthDate: '2007-05-16', email: 'kaja@example.org', guardianIds });
  const kaja = await visit({ ...ask('kaja'), keep: 'on' });
  const [mias, finns, ...more] = await mails();
  expect([mias.to, finns.to, more]).toEqual(['mia@example.org', 'finn@example.org', []]);
  await admin(updateMember, { personId: child, guardianIds: [mother] });
  expect([await kaja.submit(enter(finns.code)), await kaja.submit(enter(mias.code)), await kaja.refresh()]).toEqual([
    WRONG,
    'in',
    true,
  ]);

  server.setClock('2025-05-15T21:59:00Z');
  const late = await visit(ask('kaja'));
  const [{ code }] = await mails();
  server.setClock('2025-05-15T22:00:00Z');
  await visit(ask('kaja'));
  expect([await late.submit(enter(code)), await kaja.refresh(), await mails()]).toEqual([WRONG, false, []]);

  await grant(await add('ola', { birthDate: '2009-01-01', guardianIds }));
  await visit(ask('ola'));
  expect(await mails()).toEqual([]);

  const mia = await visit(ask('mia@example.org'));
  const [own] = await mails();
  const { url } = await admin(createAccountLink, { personId: mother });
  await (await visit()).go(new URL(url).pathname, { password: 'another long one' });
  expect(await mia.submit(enter(own.code))).toBe(WRONG);
});
