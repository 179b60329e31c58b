import type { HostSettings } from '@ajour/shared-domain/federation';
import { ErrorResponse } from 'oidc-client-ts';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { TokenSource } from './client';
import { createUserManager, freshToken, inTurn, USER_PREFIX } from './user-tokens';

export type SessionState =
  | { status: 'anonymous' | 'redirecting' | 'signedOut' }
  | { status: 'signedIn'; subject: string }
  | { status: 'failed'; message: string };

export interface Session extends TokenSource {
  useState: UseBoundStore<StoreApi<SessionState>>;
  /** Goes to the provider, and comes back to `returnTo`. With a name, someone else's session is not reused. */
  signIn(options?: { returnTo?: string; name?: string }): Promise<void>;
  /** Handles the return from the provider. Resolves to the address to go on to, on this site. */
  finishSignIn(): Promise<string | undefined>;
  /** The API has accepted the user, so a later sign-in is no loop. */
  confirm(): void;
  signOut(): Promise<void>;
  /** Drops the tokens without a visit to the provider. */
  forget(): Promise<void>;
}

/** Set while a failed return from the provider is being retried. */
const RETRYING = 'ajour.retryingSignIn';
/** Set from a logout until the next sign-in, which then asks for the password whatever the provider remembers. */
const LOGGED_OUT = 'ajour.loggedOut';

const here = (): string => location.pathname + location.search + location.hash;

function onThisSite(address: unknown): string {
  const url =
    typeof address === 'string' && URL.canParse(address, location.origin)
      ? new URL(address, location.origin)
      : undefined;
  const isUsable = url?.origin === location.origin && !/^\/(\/|(callback|login|logout)\b)/i.test(url.pathname);
  return url && isUsable ? url.pathname + url.search + url.hash : '/';
}

export async function createSession(oidc: HostSettings['oidc'], locale: () => string): Promise<Session> {
  const users = createUserManager(oidc);
  const storedState = async (): Promise<SessionState> => {
    const subject = (await users.getUser().catch(() => null))?.profile?.sub;
    return subject ? { status: 'signedIn', subject } : { status: 'anonymous' };
  };
  const initial = await storedState();
  const useState = create<SessionState>(() => initial);
  const become = (state: SessionState): void => useState.setState(state, true);
  const fail = (error: unknown): void =>
    become({ status: 'failed', message: error instanceof Error ? error.message : String(error) });
  let isUnconfirmed = false;

  // Another tab has logged out or changed user. Signing in from here at once could undo that logout.
  window.addEventListener('storage', async ({ key }) => {
    const state = useState.getState();
    if ((key !== null && !key.startsWith(USER_PREFIX)) || state.status !== 'signedIn') return;
    const stored = await storedState();
    if (stored.status !== 'signedIn' || stored.subject !== state.subject) become({ status: 'signedOut' });
  });
  // Back must not bring a signed-out user's page out of the browser's cache.
  window.addEventListener('pageshow', ({ persisted }) => persisted && location.reload());

  async function signIn({ returnTo = here(), name }: { returnTo?: string; name?: string } = {}): Promise<void> {
    become({ status: 'redirecting' });
    try {
      if (name) await users.removeUser();
      await users.clearStaleState();
      const prompt = name || localStorage.getItem(LOGGED_OUT) ? 'login' : undefined;
      await users.signinRedirect({
        state: onThisSite(returnTo),
        login_hint: name,
        prompt,
        ui_locales: locale(),
        redirectMethod: 'replace',
      });
    } catch (error) {
      fail(error);
    }
  }

  async function finishSignIn(): Promise<string | undefined> {
    try {
      const user = await users.signinRedirectCallback();
      localStorage.removeItem(LOGGED_OUT);
      isUnconfirmed = true;
      become({ status: 'signedIn', subject: user.profile.sub });
      return onThisSite(user.state);
    } catch (error) {
      const isRefusal = error instanceof ErrorResponse;
      // A used or reloaded address.
      if (!isRefusal && initial.status === 'signedIn') return '/';
      const mayRetry = !isRefusal || ['login_required', 'consent_required'].includes(error.error ?? '');
      if (!mayRetry || sessionStorage.getItem(RETRYING)) fail(error);
      else {
        sessionStorage.setItem(RETRYING, '1');
        await signIn({ returnTo: onThisSite(isRefusal && error.state) });
      }
      return undefined;
    }
  }

  async function forget(): Promise<void> {
    become({ status: 'redirecting' });
    localStorage.setItem(LOGGED_OUT, '1');
    await inTurn(() => users.removeUser());
  }

  async function signOut(): Promise<void> {
    const user = await users.getUser().catch(() => null);
    await forget();
    // A provider may be down, or have no logout endpoint. The tokens are gone either way.
    await users
      .signoutRedirect({
        id_token_hint: user?.id_token,
        extraQueryParams: { ui_locales: locale() },
        redirectMethod: 'replace',
      })
      .catch(() => become({ status: 'signedOut' }));
  }

  return {
    useState,
    signIn,
    finishSignIn,
    signOut,
    forget,
    accessToken: (refused) => freshToken(users, refused),
    confirm() {
      isUnconfirmed = false;
      sessionStorage.removeItem(RETRYING);
    },
    onRefused() {
      if (useState.getState().status !== 'signedIn') return;
      if (isUnconfirmed) fail('401 Unauthorized');
      else void signIn();
    },
  };
}
