import { createHash } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { HAND_OVER_PATH } from '@ajour/shared-domain/accounts';
import { ensureGlobalAdmin } from '#core/directory';
import { Context } from '#platform/calls';
import { hashPassword } from '#platform/secrets';
import { startTestServer } from '../../testing/test-server';

const GRO = { name: 'gro@example.org', password: 'correct horse battery' };

const cookiesOf = ({ headers }: Response) => headers.getSetCookie().map((cookie) => cookie.split(';')[0]);

test('a password that was just given passes the sign-in page once, for that login, and not from another site', async () => {
  const server = await startTestServer();
  const passwordHash = await hashPassword(GRO.password);
  await Context.system(server.services).write(async (ctx) => {
    for (const email of [GRO.name, 'per@example.org'])
      await ensureGlobalAdmin(ctx, { email, firstName: 'A', lastName: 'B', passwordHash });
  });
  await server.app.listen({ host: '127.0.0.1', port: 0 });
  const origin = `http://127.0.0.1:${(server.app.server.address() as AddressInfo).port}`;

  const handOver = async (form: typeof GRO, site = 'same-origin') =>
    cookiesOf(
      await fetch(origin + HAND_OVER_PATH, {
        method: 'POST',
        body: new URLSearchParams(form),
        headers: { 'sec-fetch-site': site },
      }),
    );
  async function isLetIn(name: string, cookies: string[]) {
    const query = new URLSearchParams({
      ...{
        client_id: 'ajour',
        response_type: 'code',
        scope: 'openid',
        redirect_uri: `${origin}/callback`,
        login_hint: name,
      },
      ...{ code_challenge_method: 'S256', code_challenge: createHash('sha256').update('a').digest('base64url') },
    });
    const begun = await fetch(`${origin}/oidc/auth?${query}`, { redirect: 'manual' });
    const headers = { cookie: [...cookiesOf(begun), ...cookies].join('; ') };
    return (await fetch(origin + begun.headers.get('location'), { headers, redirect: 'manual' })).status === 303;
  }

  expect(await handOver({ ...GRO, password: 'a wrong password' })).toEqual([]);
  expect(await handOver(GRO, 'cross-site')).toEqual([]);
  expect(await isLetIn('per@example.org', await handOver(GRO))).toBe(false);
  const cookies = await handOver(GRO);
  expect([await isLetIn(GRO.name, cookies), await isLetIn(GRO.name, cookies)]).toEqual([true, false]);
});
