import { getProfile, grantRole } from '@ajour/shared-domain/access';
import { changePassword, createAccountLink } from '@ajour/shared-domain/accounts';
import { eraseDemo, listOrganizations, setUpAssociation, startDemo } from '@ajour/shared-domain/organizations';
import { SignJWT } from 'jose';
import { API_AUDIENCE, issuerOf, SIGNING_ALGORITHM, signingKey } from '#features/sign-in';
import { Context } from '#platform/calls';
import { sampleClub, workedExample } from '../../../testing/sample-club';
import { startTestServer, type TestServer } from '../../../testing/test-server';
import { issueSetupUrl } from '../organizations/setup';
import { revokeApiToken } from './api-tokens';

const PASSWORD = 'correct horse battery';

function openLink({ app }: TestServer, url: string, form?: Record<string, string>) {
  const post = {
    method: 'POST',
    payload: String(new URLSearchParams(form)),
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
  } as const;
  return app.inject({ url: new URL(url).pathname, ...(form && post) });
}

describe('an invitation', () => {
  test('works once, and a name that is taken or a short password does not use it up', async () => {
    const { server, admin, ids } = await sampleClub();
    const { url, kind } = await admin(createAccountLink, { personId: ids.Dina });
    expect([kind, (await openLink(server, url)).body]).toEqual([
      'invitation',
      expect.stringContaining('value="wojcik@example.org"'),
    ]);

    expect((await openLink(server, url, { name: 'ADMIN@example.org', password: PASSWORD })).body).toContain(
      'Someone else signs in with that name',
    );
    expect((await openLink(server, url, { name: '"><b>dina', password: 'short' })).body).toMatch(
      /Minimum 10 characters.*value="&#34;&#62;&#60;b&#62;dina"/s,
    );
    const replies = await Promise.all(
      ['dina', 'dina2'].map((name) => openLink(server, url, { name, password: PASSWORD })),
    );
    expect(replies.filter(({ statusCode }) => statusCode === 303)).toHaveLength(1);
    expect((await openLink(server, url)).statusCode).toBe(410);
  });

  test('says whose it is, and a second tap on its button goes on as the first did', async () => {
    const { server, admin, ids } = await sampleClub();
    for (const kind of ['invitation', 'password']) {
      const link = await admin(createAccountLink, { personId: ids.Anna });
      expect([link.kind, (await openLink(server, link.url)).body]).toEqual([
        kind,
        expect.stringContaining('the password of Anna Lunde.'),
      ]);
      const tap = (password = `${PASSWORD} ${kind}`) => openLink(server, link.url, { name: 'anna', password });
      const replies = [...(await Promise.all([tap(), tap()])), await tap()];
      expect(replies.map(({ headers }) => headers.location)).toEqual(Array(3).fill('/login?as=anna'));
      expect((await tap('another long password')).statusCode).toBe(410);
    }
  });

  test('expires, and is replaced by a newer one', async () => {
    const { server, admin, ids } = await sampleClub();
    const [older, newer] = [
      await admin(createAccountLink, { personId: ids.Anna }),
      await admin(createAccountLink, { personId: ids.Anna }),
    ];
    expect([(await openLink(server, older.url)).statusCode, (await openLink(server, newer.url)).statusCode]).toEqual([
      410, 200,
    ]);
    server.setClock('2025-05-30');
    expect((await openLink(server, newer.url)).statusCode).toBe(410);
  });

  test('opens nothing that its maker does not have', async () => {
    const { server, admin, withRole, ids, organizationId } = await workedExample();
    const [teamAdmin, treasurer] = [await withRole(6), await withRole(3)];
    expect(await teamAdmin.refusal(createAccountLink, { personId: ids.Anna })).toBe('403 opensHiddenMoney');
    expect(await teamAdmin.refusal(createAccountLink, { personId: ids.Ingrid })).toBe('403 opensHiddenMoney');
    expect(await teamAdmin.refusal(createAccountLink, { personId: treasurer.personId })).toBe(
      '403 passwordLinkNotAllowed',
    );

    const { url } = await treasurer(createAccountLink, { personId: ids.Anna });
    await admin(grantRole, { organizationId, roleId: 2, userId: ids.Anna });
    expect((await openLink(server, url)).statusCode).toBe(410);
    expect(await treasurer.refusal(createAccountLink, { personId: ids.Anna })).toBe('403 invitationOpensRole');
  });
});

test('a password link lasts a day, and guessing the password is throttled', async () => {
  const { server, admin, ids } = await sampleClub();
  const anna = await server.as(ids.Anna);
  const { url, kind, expiresAt } = await admin(createAccountLink, { personId: ids.Anna });
  expect([kind, expiresAt]).toEqual(['password', '2025-05-16T10:00:00.000Z']);
  await openLink(server, url, { password: PASSWORD });

  const change = (currentPassword: string) =>
    anna.refusal(changePassword, { currentPassword, newPassword: 'another long password' });
  const guesses = await Promise.all(Array.from({ length: 12 }, () => change('a guess')));
  expect(guesses.sort()).toEqual([...Array(10).fill('400 wrongPassword'), ...Array(2).fill('429 tooManyAttempts')]);
  expect(await change(PASSWORD)).toBe('429 tooManyAttempts');
  server.setClock('2025-05-15T10:16:00Z');
  expect([await change(PASSWORD), await change(PASSWORD)]).toEqual(['200', '400 wrongPassword']);
});

test('a password link lifts the lock-out', async () => {
  const { server, admin, ids } = await sampleClub();
  const anna = await server.as(ids.Anna);
  const change = () =>
    anna.refusal(changePassword, { currentPassword: PASSWORD, newPassword: 'another long password' });
  await Promise.all(Array.from({ length: 10 }, change));
  expect(await change()).toBe('429 tooManyAttempts');
  await openLink(server, (await admin(createAccountLink, { personId: ids.Anna })).url, { password: PASSWORD });
  expect(await change()).toBe('200');
});

test('a new password ends the sessions that were opened before it', async () => {
  const { server, admin, ids } = await sampleClub();
  const { loginId } = await (await server.as(ids.Anna))(getProfile);
  const sessionOpened = async (when: string) =>
    server.withToken(
      await new SignJWT({ sub: String(loginId), iss: issuerOf(server.services.settings), aud: API_AUDIENCE })
        .setProtectedHeader({ alg: SIGNING_ALGORITHM })
        .setIssuedAt(when)
        .setExpirationTime('1 hour')
        .sign(await signingKey(server.services.store)),
    );
  const earlier = await sessionOpened('1 minute ago');
  expect(await earlier.refusal(getProfile)).toBe('200');

  await openLink(server, (await admin(createAccountLink, { personId: ids.Anna })).url, { password: PASSWORD });
  expect(await earlier.refusal(getProfile)).toBe('401 notSignedIn');
  expect(await (await sessionOpened('0 seconds')).refusal(getProfile)).toBe('200');
});

test('a revoked API token stops working', async () => {
  const server = await startTestServer();
  const admin = await server.globalAdmin();
  await Context.system(server.services).write((ctx) => revokeApiToken(ctx, admin.token));
  expect(await admin.refusal(getProfile)).toBe('401 notSignedIn');
});

test('setting up needs the printed token, happens once, and shuts the demo out', async () => {
  const server = await startTestServer();
  const visitor = server.withToken('');
  const token = new URL(await Context.system(server.services).write(issueSetupUrl)).searchParams.get('token');
  const input = {
    churchName: 'Fjordvik',
    timeZone: 'Europe/Oslo',
    currency: 'nok',
    firstName: 'Gro',
    lastName: 'Berg',
    email: 'gro@example.org',
    password: PASSWORD,
  };

  expect(await visitor.refusal(setUpAssociation, { ...input, token: 'guess' })).toBe('403 setupTokenWrong');
  expect(await visitor.refusal(setUpAssociation, { ...input, token, timeZone: 'Oslo', currency: 'kroner' })).toBe(
    '400 unknownTimeZone unknownCurrency',
  );
  expect((await Promise.all([1, 2].map(() => visitor.refusal(setUpAssociation, { ...input, token })))).sort()).toEqual([
    '200',
    '409 alreadySetUp',
  ]);
  expect(await visitor.refusal(startDemo, { token })).toBe('409 alreadySetUp');
  const admin = await server.globalAdmin();
  expect(await admin.refusal(eraseDemo)).toBe('409 notADemo');
  expect(await admin(listOrganizations)).toMatchObject([{ churchName: 'Fjordvik' }]);
});

test('a demo can be erased to start for real, and on a public address it needs the token', async () => {
  const exposed = await startTestServer({ publicUrl: 'https://ajour.example.org' });
  expect(await exposed.withToken('').refusal(startDemo)).toBe('403 setupTokenWrong');

  const server = await startTestServer();
  await server.withToken('')(startDemo);
  const admin = await server.globalAdmin();
  expect(await admin(listOrganizations)).toHaveLength(3);
  expect((await admin(eraseDemo)).setupUrl).toMatch(/\/setup\?token=/);
  expect([(await server.app.inject('/settings.json')).json().state, await admin.refusal(getProfile)]).toEqual([
    'empty',
    '401 notSignedIn',
  ]);
});
