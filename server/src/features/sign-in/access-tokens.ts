import { createLocalJWKSet, createRemoteJWKSet, errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Services } from '#platform/calls';
import { Refusal } from '#platform/refusals';
import { signingKey } from './keys';
import { API_AUDIENCE, issuerOf } from './names';

/** The token's claims, or undefined for one that is not valid. */
export type VerifyAccessToken = (token: string) => Promise<JWTPayload | undefined>;

const CACHE_SIZE = 5000;
/** How far an external provider's clock may be from this server's. */
const CLOCK_SKEW_SECONDS = 60;

/** These say that a token names no usable key. Any other failure to find one is the provider's. */
const NO_SUCH_KEY = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];

/** Looks the provider's keys up on first use, so that the server starts while the provider is down. */
function discoveredKeys(issuer: string): JWTVerifyGetKey {
  let keys: JWTVerifyGetKey | undefined;
  return async (header, token) => {
    try {
      if (!keys) {
        const reply = await fetch(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, {
          signal: AbortSignal.timeout(10_000),
        });
        keys = createRemoteJWKSet(new URL(((await reply.json()) as { jwks_uri: string }).jwks_uri));
      }
      return await keys(header, token);
    } catch (error) {
      throw NO_SUCH_KEY.some((kind) => error instanceof kind) ? error : new Refusal(503, [{ code: 'providerAway' }]);
    }
  };
}

export async function accessTokenVerifier({ settings, store }: Services): Promise<VerifyAccessToken> {
  const { provider } = settings;
  const { d: _privatePart, ...publicKey } = await signingKey(store);
  const keys = provider ? discoveredKeys(provider.issuer) : createLocalJWKSet({ keys: [publicKey] });
  const clockTolerance = provider ? CLOCK_SKEW_SECONDS : 0;
  const verified = new LRUCache<string, JWTPayload>({ max: CACHE_SIZE });

  return async (token) => {
    const known = verified.get(token);
    if (known && (known.exp ?? 0) * 1000 > Date.now()) return known;
    try {
      const { issuer, audience } = provider ?? { issuer: issuerOf(settings), audience: API_AUDIENCE };
      const { payload } = await jwtVerify(token, keys, {
        issuer,
        audience,
        clockTolerance,
        requiredClaims: ['sub', 'exp'],
      });

      verified.set(token, payload);
      return payload;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  };
}
