import { findApiToken, isApiToken } from '../accounts/api-tokens';
import { externalLogin } from '../accounts/external-logins';
import { findLogin } from '../accounts/logins';
import { notSignedIn } from '../calls/refusal';
import type { Row } from '../database/tables';
import type { Services } from '../services';
import type { VerifyAccessToken } from '../sign-in/access-tokens';
import { type Actor, actorOf, NOBODY } from './actor';

export type Authenticate = (authorization: string | undefined) => Promise<Actor>;

/** Roles are read afresh for every request, so that a revoked one stops working at once. */
export function authenticator(services: Services, verifyAccessToken: VerifyAccessToken): Authenticate {
  const db = services.store.read;

  async function signedInLogin(token: string): Promise<Row<'logins'> | undefined> {
    const claims = await verifyAccessToken(token);
    if (!claims) return undefined;
    if (services.settings.provider) return externalLogin(services, claims);
    const login = await findLogin(db, Number(claims.sub));
    const signedOutAt = login?.signedOutAt ? Math.floor(Date.parse(login.signedOutAt) / 1000) : 0;
    return (claims.iat ?? 0) >= signedOutAt ? login : undefined;
  }

  return async (authorization) => {
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    if (!token) throw notSignedIn();

    const stored = isApiToken(token) ? await findApiToken(services, token) : undefined;
    if (stored?.remoteName) return { ...NOBODY, name: `deploy token ${stored.id}`, deploys: stored.remoteName };
    const login = stored?.loginId ? await findLogin(db, stored.loginId) : await signedInLogin(token);
    if (!login) throw notSignedIn();
    return actorOf(db, login);
  };
}
