import { generateKeyPairSync } from 'node:crypto';
import type { JWK } from 'jose';
import { type Store, settingMadeOnce } from '#platform/database';
import { newToken } from '#platform/secrets';

export const SIGNING_ALGORITHM = 'ES256';

export async function signingKey(store: Store): Promise<JWK> {
  const make = (): string => {
    const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
    return JSON.stringify({ ...key, kid: newToken().slice(0, 12), alg: SIGNING_ALGORITHM, use: 'sig' });
  };
  return JSON.parse(await settingMadeOnce(store, 'key.signing', make)) as JWK;
}

export function cookieKey(store: Store): Promise<string> {
  return settingMadeOnce(store, 'key.cookies', newToken);
}
