import { OAuth2Server } from 'oauth2-mock-server';
import { chooseFromUserMenu, expectPage } from '../src/steps';
import { expect, test } from '../src/test';

test('an external provider signs people in by settings alone, and only an invitation ties them to a person', async ({
  page,
  start,
  request,
}) => {
  const provider = new OAuth2Server();
  await provider.issuer.keys.generate('RS256');
  await provider.start(0, '127.0.0.1');
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  let identity: object = { sub: 'stranger', email: 'gro@example.org', email_verified: false };
  provider.service.on('beforeTokenSigning', ({ payload }) =>
    Object.assign(payload, identity, { aud: payload.aud ?? ['other-api', 'ajour-api'] }),
  );
  const becomes = async (next: object, address: string) => {
    identity = next;
    await page.evaluate(() => localStorage.clear());
    await page.goto(address);
  };

  try {
    const server = await start(
      '--oidc-issuer',
      provider.issuer.url,
      '--oidc-client-id',
      'ajour-web',
      '--oidc-audience',
      'ajour-api',
    );
    await server.command('admin', 'gro@example.org');
    const [authorize] = await Promise.all([page.waitForRequest(/\/authorize/), page.goto(server.url)]);
    expect(Object.fromEntries(new URL(authorize.url()).searchParams)).toMatchObject({
      client_id: 'ajour-web',
      audience: 'ajour-api',
      code_challenge_method: 'S256',
    });
    await expectPage(page, 'Error 403');

    await becomes({ sub: 'gro', email: 'Gro@example.org', email_verified: true }, server.url);
    await expect(page.getByRole('button', { name: 'User menu: gro@example.org' })).toBeVisible();

    await becomes({ sub: 'ola' }, /http\S+/.exec(await server.command('admin', 'ola@example.org'))[0]);
    await page.getByRole('button', { name: 'Accept' }).click();
    await expect(page.getByRole('button', { name: 'User menu: ola@example.org' })).toBeVisible();

    const forOtherApi = await provider.issuer.buildToken({
      scopesOrTransform: (_header, payload) => Object.assign(payload, { sub: 'gro', aud: 'other-api' }),
    });
    expect(
      (
        await request.get(`${server.url}/api/Profile`, { headers: { authorization: `Bearer ${forOtherApi}` } })
      ).status(),
    ).toBe(401);
    await Promise.all([page.waitForRequest(/\/endsession/), chooseFromUserMenu(page, 'Log out')]);
    await expectPage(page, 'Dashboard');
  } finally {
    await provider.stop();
  }
});
