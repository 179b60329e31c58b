import { SECURITY_PATH } from '@ajour/shared-domain/accounts';
import { type Locale, preferredLocale } from '@ajour/shared-domain/languages';
import Provider, { type KoaContextWithOIDC } from 'oidc-provider';
import { endSession } from '#core/directory';
import type { Services } from '#platform/calls';
import { cookieKey, SIGNING_ALGORITHM, signingKey } from './keys';
import { API_AUDIENCE, CLIENT_ID, issuerOf, SESSION_COOKIE } from './names';
import { oidcAdapter } from './oidc-adapter';
import { noticePage, signingOutPage } from './pages';
import { deviceOf } from './sessions/device';
import { KEPT_DAYS, noteVisit, openSession, type Proof, SESSION_DAYS, sessionAdapter } from './sessions/lifetime';

const MINUTES = 60;
const DAYS = 24 * 60 * MINUTES;
/** The longest that browsers keep a cookie. A visit cannot renew it, so only the server counts a kept session's days. */
const COOKIE_DAYS = 400;

const isKept = (ctx: KoaContextWithOIDC): boolean => ctx.oidc.account?.isKept === true;

/** The provider's own records of a kept session must last as long as it does. */
async function prolong({ oidc: { provider, entities } }: KoaContextWithOIDC, sessionId: string): Promise<void> {
  await (await provider.Session.findByUid(sessionId))?.save(KEPT_DAYS * DAYS);
  if (!entities.Grant) return;
  entities.Grant.exp = Math.ceil(Date.now() / 1000) + KEPT_DAYS * DAYS;
  await entities.Grant.save();
}

/** The session that a request has logged out of. The ID token names it when the browser has lost the cookie. */
function loggedOutOf({ route, session, entities }: KoaContextWithOIDC['oidc']): unknown {
  if (route === 'end_session_confirm') return session && 'destroyed' in session && session.uid;
  const named = route === 'end_session' && entities.IdTokenHint?.payload.session;
  return named !== session?.uid && named;
}

function localeOf(ctx: KoaContextWithOIDC): Locale {
  return preferredLocale([String(ctx.oidc?.params?.ui_locales ?? ''), ...ctx.acceptsLanguages()]);
}

/** The embedded OpenID provider: code flow with PKCE and rotating refresh tokens, for the pages of these origins. */
export async function createProvider(services: Services, origins: readonly string[]): Promise<Provider> {
  const { store, settings } = services;
  const provider = new Provider(issuerOf(settings), {
    adapter: (model) => (model === 'Session' ? sessionAdapter(services) : oidcAdapter(store, model)),
    jwks: { keys: [await signingKey(store)] },
    cookies: {
      keys: [await cookieKey(store)],
      names: { session: SESSION_COOKIE },
      long: { httpOnly: true, sameSite: 'lax', path: '/' },
    },
    clients: [
      {
        client_id: CLIENT_ID,
        token_endpoint_auth_method: 'none',
        id_token_signed_response_alg: SIGNING_ALGORITHM,
        grant_types: ['authorization_code', 'refresh_token'],
        redirect_uris: origins.flatMap((origin) => [`${origin}/callback`, origin + SECURITY_PATH]),
        post_logout_redirect_uris: origins.map((origin) => `${origin}/login`),
      },
    ],
    clientBasedCORS: (_ctx, origin) => origins.includes(origin),
    responseTypes: ['code'],
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => true,
    claims: { openid: ['sub', 'session'] },
    extraTokenClaims: (_ctx, token) => ({ sid: 'sessionUid' in token ? token.sessionUid : undefined }),
    ttl: {
      AccessToken: 10 * MINUTES,
      IdToken: 10 * MINUTES,
      Interaction: 60 * MINUTES,
      RefreshToken: (ctx) => (isKept(ctx) ? KEPT_DAYS : SESSION_DAYS) * DAYS,
      Session: (ctx) => (isKept(ctx) ? COOKIE_DAYS : SESSION_DAYS) * DAYS,
      Grant: KEPT_DAYS * DAYS,
    },
    interactions: { url: (_ctx, interaction) => `/sign-in/${interaction.uid}` },

    // Every sign-in and every refresh passes here, with a session that its adapter has let through.
    async findAccount(ctx, accountId, token) {
      const id = (token ? 'sessionUid' in token && token.sessionUid : ctx.oidc.session?.uid) || '';
      const proof = ctx.oidc.result?.login?.proof as Proof | undefined;
      if (proof)
        await openSession(store, { id, loginId: Number(accountId), device: deviceOf(ctx.get('user-agent')) }, proof);
      const session = await noteVisit(store, id, !token);
      if (token && session?.isKept) await prolong(ctx, id);
      return session && { accountId, isKept: session.isKept === 1, claims: () => ({ sub: accountId, session: id }) };
    },

    // The only client is Ajour itself, so nobody is asked for consent. Each sign-in gets the session's grant.
    async loadExistingGrant({ oidc }) {
      const grantId = oidc.session?.grantIdFor(CLIENT_ID);
      const existing = grantId && (await oidc.provider.Grant.find(grantId));
      if (existing) return existing;
      const grant = new oidc.provider.Grant({ clientId: CLIENT_ID, accountId: oidc.session?.accountId });
      grant.addOIDCScope('openid');
      await grant.save();
      return grant;
    },

    renderError(ctx) {
      ctx.type = 'html';
      ctx.body = noticePage(localeOf(ctx), 'signInExpired');
    },

    features: {
      devInteractions: { enabled: false },
      dPoP: { enabled: false },
      pushedAuthorizationRequests: { enabled: false },
      userinfo: { enabled: false },
      revocation: { enabled: true, allowedPolicy: (_ctx, client, token) => token.clientId === client.clientId },
      resourceIndicators: {
        defaultResource: () => API_AUDIENCE,
        useGrantedResource: () => true,
        getResourceServerInfo: () => ({
          scope: '',
          audience: API_AUDIENCE,
          accessTokenFormat: 'jwt',
          jwt: { sign: { alg: SIGNING_ALGORITHM } },
        }),
      },
      rpInitiatedLogout: {
        logoutSource(ctx, form) {
          // Only a page that holds this session's ID token is signed out without a question.
          ctx.body = signingOutPage(localeOf(ctx), form, ctx.oidc.entities.IdTokenHint !== undefined);
        },
        postLogoutSuccessSource: (ctx) => ctx.redirect('/login'),
      },
    },
  });
  provider.proxy = settings.trustProxy;
  provider.use(async (ctx, next) => {
    await next();
    const id = ctx.oidc && loggedOutOf(ctx.oidc);
    if (typeof id === 'string') await store.write((db) => endSession(db, id));
  });
  return provider;
}
