import { rmSync } from 'node:fs';
import { getProfile } from '@ajour/shared-domain/access';
import {
  createAccountLink,
  createChildLink,
  getOwnSignIn,
  getSecondFactorRule,
  HAND_OVER_PATH,
  SECURITY_PATH,
  setSecondFactorRule,
} from '@ajour/shared-domain/accounts';
import { sql } from 'kysely';
import { TOTP } from 'otpauth';
import { resetSecondFactor } from '#core/directory';
import { tableNames } from '#platform/database';
import { type Browser, passkeyDevice } from '../../../testing/browser';
import { PASSWORD, sampleLogins } from '../../../testing/sample-logins';

const GRO = { name: 'gro@example.org', password: PASSWORD };
const [ASKED, SET_UP, SECURITY, SAVE] = [
  'One more step',
  'Set up a second factor',
  'Sign-in and security',
  'Save your recovery codes',
];
const SAVED = { step: 'saveRecoveryCodes' };

const secretOn = ({ body }: Browser) => /secret=(\w+)/.exec(body)[1];
const codeOf = (secret: string) => new TOTP({ secret }).generate();

/** From the security page, or from the step that asks for a factor to be set up. */
async function addApp(browser: Browser) {
  await browser.go('?view=authenticator');
  const secret = secretOn(browser);
  expect(await browser.submit({ step: 'addAuthenticator', code: codeOf(secret) })).toBe(SAVE);
  const recoveryCodes = browser.body.match(/(?<=<code>)[\w-]+/g);
  return { secret, recoveryCodes, saw: await browser.submit(SAVED) };
}

async function withApp() {
  const logins = await sampleLogins();
  const personId = await logins.add(GRO.name);
  await logins.grant(personId);
  const [earlier, gro] = [await logins.visit(GRO), await logins.visit(GRO)];
  await gro.go(SECURITY_PATH);
  return { ...logins, personId, earlier, gro, ...(await addApp(gro)) };
}

test('no way in gets past the second factor, and an API token needs none', async () => {
  const { server, admin, personId, earlier, gro, secret, visit, mails, answerTo, pass } = await withApp();
  expect([await answerTo(gro), await answerTo(earlier), await earlier.refresh(), await earlier.start()]).toEqual([
    '200',
    '401 notSignedIn',
    false,
    'Sign in',
  ]);

  const byCode = await visit({ step: 'askForCode', name: GRO.name });
  const handedOver = await visit();
  await handedOver.go(HAND_OVER_PATH, GRO);
  const byPassword = await visit(GRO);
  const [{ code: mailed }] = await mails();
  const seen = [
    byPassword.saw,
    await byCode.submit({ step: 'code', code: mailed }),
    await handedOver.go(`/login?as=${GRO.name}`),
  ];
  expect(await byCode.submit({ step: 'code', code: mailed })).toMatch('wrong, used or expired');
  // Neither the other steps nor the provider's own address lead round it.
  expect(await byCode.submit(await passkeyDevice()(byCode, 'addPasskey'))).toBe(`${ASKED}: First show that it is you.`);
  seen.push(await byCode.submit(SAVED), await byCode.go('?view=authenticator'));
  expect(await byPassword.go(new URL(byPassword.url).pathname.replace('/sign-in', '/oidc/auth'))).toBe('Sign in');
  expect(await byPassword.go(SECURITY_PATH)).toBe('Sign in');

  const linked = await visit();
  seen.push(await linked.go(new URL((await admin(createAccountLink, { personId })).url).pathname, GRO));
  await linked.go('/sign-in/forgot-password', GRO);
  seen.push(await linked.go((await mails())[0].path, GRO));
  expect(seen).toEqual(Array(7).fill(ASKED));
  pass(1);
  expect(await byCode.submit({ step: 'appCode', code: codeOf(secret) })).toMatch('Sign in again');
  expect(await linked.submit({ step: 'appCode', code: codeOf(secret) })).toBe('in');

  const byToken = await server.as(personId);
  expect(await byToken.refusal(getProfile)).toBe('200');
  const removal = [
    SECURITY_PATH,
    { step: 'removeAuthenticator' },
    { authorization: `Bearer ${byToken.token}` },
  ] as const;
  expect([await (await visit()).go(...removal), (await visit(GRO)).saw]).toEqual(['Sign in', ASKED]);
});

test('each code works once and is throttled, nothing stores one, and a lost key leaves the recovery codes', async () => {
  const { server, other, otherOrigin, secret, recoveryCodes, visit, pass } = await withApp();
  const answerTo = async (step: string, code: string, at?: string) => (await visit(GRO, at)).submit({ step, code });
  expect(await answerTo('appCode', codeOf(secret))).toMatch('wrong or used');
  pass(1);
  const code = codeOf(secret);
  const both = await Promise.all([answerTo('appCode', code), answerTo('appCode', code, otherOrigin)]);
  expect(both.filter((saw) => saw === 'in')).toHaveLength(1);

  const { store, settings } = server.services;
  let stored = '';
  for (const table of await tableNames(store.read, store.dialect))
    stored += JSON.stringify((await sql`select * from ${sql.table(table)}`.execute(store.read)).rows);
  expect([secret, ...recoveryCodes].filter((text) => stored.includes(text))).toEqual([]);

  rmSync(settings.secretKeyFile);
  expect(await answerTo('appCode', '123456')).toMatch('Use a recovery code');
  expect([recoveryCodes.length, await answerTo('recoveryCode', recoveryCodes[0].toUpperCase())]).toEqual([10, 'in']);
  for (let guess = 0; guess < 5; guess++)
    expect(await answerTo('recoveryCode', recoveryCodes[0])).toMatch('wrong or used');
  expect(await answerTo('recoveryCode', recoveryCodes[1], otherOrigin)).toMatch('Too many attempts');
  other.setClock('2025-05-15T10:15:00Z');
  expect(await answerTo('recoveryCode', recoveryCodes[1], otherOrigin)).toBe('in');
});

test("changing a factor needs a recent proof and the page's own form", async () => {
  const { gro, secret, visit, pass } = await withApp();
  const removal = { step: 'removeAuthenticator' };
  expect(await gro.submit(removal, { origin: 'http://other.localhost' })).toMatch(/^Sign-in and security: ./);
  pass(21);
  expect(await gro.submit(removal)).toBe(`${SECURITY}: First show that it is you.`);
  expect([
    await gro.go('?view=confirm'),
    await gro.submit(GRO),
    await gro.submit({ step: 'appCode', code: codeOf(secret) }),
  ]).toEqual(['Sign in', ASKED, SECURITY]);
  expect([await gro.refresh(), await gro.submit(removal), (await visit(GRO)).saw]).toEqual([true, SECURITY, 'in']);
});

test('a required factor is set up by everyone who holds a role, however they come, and can be reset on the server', async () => {
  const { admin, ids, add, grant, visit, answerTo, system, loginOf } = await sampleLogins();
  const [personId, memberId] = [await add(GRO.name), await add('per')];
  await grant(personId, 7);
  const [before, member] = [await visit(GRO), await visit({ ...GRO, name: 'per' })];
  await admin(setSecondFactorRule, { isRequired: true });
  expect(await admin(getSecondFactorRule)).toMatchObject({
    isRequired: true,
    lacking: [{ displayName: 'Alma Admin' }, { personId }],
  });
  expect([await answerTo(before), await before.refresh(), await answerTo(member)]).toEqual([
    '401 notSignedIn',
    false,
    '200',
  ]);
  await grant(memberId);
  expect(await answerTo(member)).toBe('401 notSignedIn');
  await grant(ids.Anna);
  const { url } = await admin(createAccountLink, { personId: ids.Anna });
  expect(await (await visit()).go(new URL(url).pathname, { ...GRO, name: 'anna' })).toBe(SET_UP);

  // Someone else who knows the password has come as far.
  const [gro, rival] = [await visit(GRO), await visit(GRO)];
  await rival.go('?view=authenticator');
  const rivals = secretOn(rival);
  expect([gro.saw, (await addApp(gro)).saw]).toEqual([SET_UP, 'in']);
  expect(await rival.submit({ step: 'addAuthenticator', code: codeOf(rivals) })).toMatch(ASKED);
  expect(await gro.go(SECURITY_PATH, { step: 'removeAuthenticator' })).toMatch('Add another one first');

  const login = await loginOf(personId);
  await system().write((ctx) => resetSecondFactor(ctx, login));
  expect([await answerTo(gro), (await visit(GRO)).saw]).toEqual(['401 notSignedIn', SET_UP]);
});

test("a passkey signs a member in, becomes the second factor with a role, and outlasts a parent's reset only as one", async () => {
  const { server, add, grant, visit, mails, answerTo } = await sampleLogins();
  const motherId = await add('mia@example.org');
  const personId = await add(GRO.name, { birthDate: '2009-01-01', guardianIds: [motherId] });
  const [phone, mothersPhone] = [passkeyDevice(), passkeyDevice()];
  async function enrol(name: string, device: typeof phone) {
    const browser = await visit({ ...GRO, name });
    await browser.go(SECURITY_PATH);
    expect(await browser.submit(await device(browser, 'addPasskey'))).toBe(SECURITY);
    return browser;
  }
  async function byPasskey(options = {}) {
    const browser = await visit();
    return browser.submit(await phone(browser, 'passkey', options));
  }
  await enrol('mia@example.org', mothersPhone);
  await enrol(GRO.name, phone);
  const refused = expect.stringMatching('not accepted');
  expect([
    await byPasskey(),
    await byPasskey({ isVerified: false }),
    await byPasskey({ origin: 'https://other.example' }),
  ]).toEqual(['in', refused, refused]);
  const [first, second] = [await visit(), await visit()];
  const answer = await phone(first, 'passkey');
  await phone(second, 'passkey');
  expect([
    await second.submit(answer),
    await first.submit({ step: 'passkey', answer: '[' }),
    await first.submit(answer),
  ]).toEqual(Array(3).fill(refused));

  const byCode = await visit({ step: 'askForCode', name: GRO.name });
  await byCode.submit({ step: 'code', code: (await mails())[0].code });
  const [{ id }] = (await server.withToken(byCode.tokens.access_token)(getOwnSignIn)).passkeys;
  expect(await byCode.go(SECURITY_PATH, { step: 'removePasskey', id: String(id) })).toMatch(
    'First show that it is you',
  );

  const reset = async () => new URL((await (await server.as(motherId))(createChildLink, { personId })).url).pathname;
  expect([await (await visit()).go(await reset(), GRO), await byPasskey()]).toEqual(['in', refused]);
  const [earlier, parentsLink] = [await enrol(GRO.name, phone), await reset()];
  await grant(personId);
  expect([await answerTo(earlier), await (await visit()).go(parentsLink)]).toEqual([
    '401 notSignedIn',
    'This link no longer works',
  ]);
  const gro = await visit(GRO);
  expect([gro.saw, await gro.submit(await mothersPhone(gro, 'ownPasskey'))]).toEqual([ASKED, refused]);
  expect([await gro.submit(await phone(gro, 'ownPasskey')), await gro.submit(SAVED), await byPasskey()]).toEqual([
    SAVE,
    'in',
    'in',
  ]);

  const atAddress = await visit(undefined, gro.origin.replace('localhost', '127.0.0.1'));
  expect([first, atAddress].map(({ body }) => body.includes('Use a passkey'))).toEqual([true, false]);
});
