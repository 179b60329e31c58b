import { type Locale, preferredLocale } from '@ajour/shared-domain/languages';
import Provider, { type KoaContextWithOIDC } from 'oidc-provider';
import { findLogin } from '#core/directory';
import type { Services } from '#platform/calls';
import { cookieKey, SIGNING_ALGORITHM, signingKey } from './keys';
import { API_AUDIENCE, CLIENT_ID, issuerOf, SESSION_COOKIE } from './names';
import { oidcAdapter } from './oidc-adapter';
import { noticePage, signingOutPage } from './pages';

const MINUTES = 60;
const DAYS = 24 * 60 * MINUTES;

function localeOf(ctx: KoaContextWithOIDC): Locale {
  return preferredLocale([String(ctx.oidc?.params?.ui_locales ?? ''), ...ctx.acceptsLanguages()]);
}

/** The embedded OpenID provider: code flow with PKCE and rotating refresh tokens, for the pages of these origins. */
export async function createProvider({ store, settings }: Services, origins: readonly string[]): Promise<Provider> {
  const provider = new Provider(issuerOf(settings), {
    adapter: (model) => oidcAdapter(store, model),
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
        redirect_uris: origins.map((origin) => `${origin}/callback`),
        post_logout_redirect_uris: origins.map((origin) => `${origin}/login`),
      },
    ],
    clientBasedCORS: (_ctx, origin) => origins.includes(origin),
    responseTypes: ['code'],
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    ttl: {
      AccessToken: 10 * MINUTES,
      IdToken: 10 * MINUTES,
      Interaction: 60 * MINUTES,
      RefreshToken: 14 * DAYS,
      Session: 14 * DAYS,
      Grant: 90 * DAYS,
    },
    interactions: { url: (_ctx, interaction) => `/sign-in/${interaction.uid}` },

    async findAccount(_ctx, accountId) {
      return (await findLogin(store.read, Number(accountId))) && { accountId, claims: () => ({ sub: accountId }) };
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
  return provider;
}
