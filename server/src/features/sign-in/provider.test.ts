import { createHash } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { getProfile } from '@ajour/shared-domain/access';
import { restoredBackup } from '../../testing/fixtures';
import { startTestServer } from '../../testing/test-server';
import { cleanUps } from '../../testing/test-stores';
// The rows and the browser's secrets after a sign-in and one refresh in release 1.1.0, on oidc-provider 8.
import released from './released-sign-in.json';

const REDIRECT = 'http://127.0.0.1:3000/callback';
const VERIFIER = 'a'.repeat(50);

/** A server on those rows, a day after they were stored. The provider reads the system's clock. */
async function upgraded() {
  jest.useFakeTimers({
    now: Date.parse(released.at) + 86_400_000,
    doNotFake: [
      'nextTick',
      'queueMicrotask',
      'setImmediate',
      'setTimeout',
      'clearTimeout',
      'setInterval',
      'clearInterval',
    ],
  });
  cleanUps.push(async () => jest.useRealTimers());
  const server = await startTestServer({ location: await restoredBackup('1.1.0') });
  await server.services.store.write(async (db) => {
    await db.deleteFrom('settings').where('key', '=', 'key.cookies').execute();
    await db.insertInto('settings').values(released.settings).execute();
    await db.insertInto('oidcRecords').values(released.oidcRecords).execute();
  });
  await server.app.listen({ host: '127.0.0.1', port: 0 });
  const oidc = `http://127.0.0.1:${(server.app.server.address() as AddressInfo).port}/oidc`;

  const post = (path: string, fields: Record<string, string>) =>
    fetch(oidc + path, { method: 'POST', body: new URLSearchParams({ client_id: 'ajour', ...fields }) });
  const token = async (fields: Record<string, string>) => (await post('/token', fields)).json();
  return {
    post,
    token,
    refresh: (refresh_token: string) => token({ grant_type: 'refresh_token', refresh_token }),
    profileOf: ({ access_token }: { access_token: string }) => server.withToken(access_token)(getProfile),
    /** What a page gets back that asks to be signed in without a question. */
    async authorize(cookie: string, extra: Record<string, string> = {}) {
      const query = new URLSearchParams({
        ...{ client_id: 'ajour', response_type: 'code', scope: 'openid', prompt: 'none', redirect_uri: REDIRECT },
        ...extra,
      });
      const { headers } = await fetch(`${oidc}/auth?${query}`, { headers: { cookie }, redirect: 'manual' });
      return Object.fromEntries(new URL(headers.get('location')).searchParams);
    },
  };
}

const PKCE = {
  code_challenge_method: 'S256',
  code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
};

test("a released version's refresh token still signs its user in, and rotates", async () => {
  const { refresh, profileOf } = await upgraded();
  const tokens = await refresh(released.refreshToken);
  expect(await profileOf(tokens)).toMatchObject({ email: 'gro@example.org' });
  expect(tokens.refresh_token).not.toBe(released.refreshToken);
  expect(await profileOf(await refresh(tokens.refresh_token))).toMatchObject({ email: 'gro@example.org' });
});

test("a released version's session needs no password, but still needs PKCE", async () => {
  const { authorize, token, profileOf } = await upgraded();
  expect(await authorize('', PKCE)).toMatchObject({ error: 'login_required' });
  expect(await authorize(released.cookie)).toMatchObject({ error: 'invalid_request' });
  const { code } = await authorize(released.cookie, PKCE);
  const tokens = await token({
    grant_type: 'authorization_code',
    code,
    code_verifier: VERIFIER,
    redirect_uri: REDIRECT,
  });
  expect(await profileOf(tokens)).toMatchObject({ email: 'gro@example.org' });
});

test('a refresh token that was used before the upgrade ends its successor', async () => {
  const { refresh } = await upgraded();
  expect(await refresh(released.usedRefreshToken)).toMatchObject({ error: 'invalid_grant' });
  expect(await refresh(released.refreshToken)).toMatchObject({ error: 'invalid_grant' });
});

test("a released version's refresh token can be revoked", async () => {
  const { post, refresh } = await upgraded();
  expect((await post('/token/revocation', { token: released.refreshToken })).status).toBe(200);
  expect(await refresh(released.refreshToken)).toMatchObject({ error: 'invalid_grant' });
});
