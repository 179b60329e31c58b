import { activeToken, externalLogin, findActor, isApiToken, withinTenants } from '#core/directory';
import { type Actor, type Authenticate, NOBODY, type Services } from '#platform/calls';
import { notSignedIn } from '#platform/refusals';
import type { VerifyAccessToken } from './access-tokens';

/** The session and the roles are read afresh for every request, so that a logout or a revoked role counts at once. */
export function authenticator(services: Services, verifyAccessToken: VerifyAccessToken): Authenticate {
  const db = services.store.read;

  async function byApiToken(token: string): Promise<Actor | undefined> {
    const active = activeToken(services, token);
    const actor = await findActor(db, active.select('loginId').$asScalar());
    if (actor) return actor;
    const stored = await active.select(['id', 'remoteName']).executeTakeFirst();
    return stored?.remoteName
      ? { ...NOBODY, name: `deploy token ${stored.id}`, deploys: stored.remoteName }
      : undefined;
  }

  async function byAccessToken(token: string): Promise<Actor | undefined> {
    const claims = await verifyAccessToken(token);
    if (!claims) return undefined;
    if (services.settings.provider) {
      const login = await externalLogin(services, claims);
      return login && findActor(db, login.id);
    }
    // Only a token from an earlier release names no session, and it lasts for minutes.
    const actor = await findActor(db, Number(claims.sub), claims.sid as string | undefined);
    const signedOutAt = actor?.signedOutAt ? Math.floor(Date.parse(actor.signedOutAt) / 1000) : 0;
    return (claims.iat ?? 0) >= signedOutAt ? actor : undefined;
  }

  return async (authorization, call) => {
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? '')?.[1];
    const actor = token && (await (isApiToken(token) ? byApiToken(token) : byAccessToken(token)));
    if (!actor) throw notSignedIn();
    return withinTenants(services, actor, call);
  };
}
