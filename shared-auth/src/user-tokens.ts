import type { HostSettings } from '@ajour/shared-domain/federation';
import { ErrorResponse, UserManager, WebStorageStateStore } from 'oidc-client-ts';

export const USER_PREFIX = 'ajour.oidc.';

/** A token this close to its end may expire on the way. */
const MARGIN_SECONDS = 30;

/** Another tab's view of local storage lags a moment behind a write. */
const SETTLE_MS = 100;

const TIMEOUT_SECONDS = 8;

export function createUserManager({ authority, clientId, scope, audience }: HostSettings['oidc']): UserManager {
  return new UserManager({
    authority,
    client_id: clientId,
    scope,
    redirect_uri: `${location.origin}/callback`,
    post_logout_redirect_uri: `${location.origin}/login`,
    extraQueryParams: audience ? { audience } : {},
    userStore: new WebStorageStateStore({ prefix: USER_PREFIX, store: localStorage }),
    automaticSilentRenew: false,
    requestTimeoutInSeconds: TIMEOUT_SECONDS,
  });
}

/** One tab at a time changes the tokens. A rotating refresh token that is used twice ends the session. */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('ajour.tokens', async () => {
    const result = await work();
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    return result;
  });
}

/** A usable access token, refreshed if need be. Undefined means that the user must sign in again. */
export async function freshToken(users: UserManager, refused?: string): Promise<string | undefined> {
  const user = await users.getUser();
  if (!user) return undefined;
  if (user.access_token !== refused && (user.expires_in ?? Number.POSITIVE_INFINITY) > MARGIN_SECONDS)
    return user.access_token;

  return inTurn(async () => {
    const latest = await users.getUser();
    if (latest?.access_token !== user.access_token) return latest?.access_token;
    if (!latest.refresh_token) return undefined;
    try {
      // A refresh ignores the manager's own time-out.
      return (await users.signinSilent({ silentRequestTimeoutInSeconds: TIMEOUT_SECONDS }))?.access_token;
    } catch (error) {
      // Any other failure is the network's, and is no reason to sign anyone out.
      if (error instanceof ErrorResponse) return undefined;
      throw error;
    }
  });
}
