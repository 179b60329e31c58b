import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getProfile } from '@ajour/shared-domain/access';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { startTestServer } from '../../testing/test-server';
import { cleanUps } from '../../testing/test-stores';

/** A server behind a provider on loopback, which answers 503 on the paths in `down`. */
async function behindProvider() {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'known' }];
  const down = new Set<string>();
  const provider = createServer(({ url }, response) => {
    if (down.has(url)) response.writeHead(503).end('{}');
    else response.end(JSON.stringify(url === '/keys' ? { keys } : { jwks_uri: `${issuer}/keys` }));
  }).listen(0, '127.0.0.1');
  await once(provider, 'listening');
  cleanUps.push(async () => provider.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
  const server = await startTestServer({ provider: { issuer, audience: 'api', clientId: 'ajour', scope: 'openid' } });

  /** The token's times are in seconds from now. */
  async function answerTo({ from = 0, until = 600, kid = 'known' } = {}) {
    const now = Math.floor(Date.now() / 1000);
    const token = await new SignJWT({ iss: issuer, aud: 'api', sub: 'anna', nbf: now + from, exp: now + until })
      .setProtectedHeader({ alg: 'ES256', kid })
      .sign(privateKey);
    return server.withToken(token).refusal(getProfile);
  }
  return { down, answerTo };
}

test.each(['/.well-known/openid-configuration', '/keys'])('a 503 from %s signs nobody out', async (path) => {
  const { down, answerTo } = await behindProvider();
  down.add(path);
  expect(await answerTo()).toBe('503 providerAway');
  down.clear();
  expect([await answerTo(), await answerTo({ kid: 'unknown' })]).toEqual(['200', '401 notSignedIn']);
});

test("the provider's clock may be a minute off, and no more", async () => {
  const { answerTo } = await behindProvider();
  const times = [{ from: 30 }, { from: -600, until: -20 }, { from: 120 }, { from: -600, until: -90 }];
  expect(await Promise.all(times.map(answerTo))).toEqual(['200', '200', '401 notSignedIn', '401 notSignedIn']);
});
