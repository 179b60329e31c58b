import { SECURITY_PATH } from '@ajour/shared-domain/accounts';
import type { Locale } from '@ajour/shared-domain/languages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type Provider from 'oidc-provider';
import { factorsOf, findActor, findLogin } from '#core/directory';
import type { Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { forbidden, invalid } from '#platform/refusals';
import { newToken } from '#platform/secrets';
import { addAuthenticator, authenticatorDraft, removeAuthenticator } from '../factors/authenticator';
import { authenticatorPage, recoveryCodesPage } from '../factors/factor-pages';
import { type Holder, mayChangeFactors } from '../factors/holder';
import { addPasskey, allowsPasskeys, newPasskeyOptions, removePasskey } from '../factors/passkeys';
import { recoveryCodesDraft, saveRecoveryCodes } from '../factors/recovery-codes';
import { CLIENT_ID, OIDC_PREFIX } from '../names';
import { formField, originOf, refusalText, sendPage, visitorContext } from '../page-request';
import { findSession } from '../sessions/lifetime';
import { endOwnSession, ownSignIn } from '../sessions/own-sessions';
import { securityPage } from './security-page';

const STEPS = new Map<string, (holder: Holder, id: string) => Promise<void>>([
  ['endSession', ({ ctx }, id) => ctx.write((writing) => endOwnSession(writing, { id }))],
  ['addPasskey', addPasskey],
  ['removePasskey', removePasskey],
  ['addAuthenticator', (holder) => addAuthenticator(holder, formField(holder.request, 'code'))],
  ['removeAuthenticator', removeAuthenticator],
  ['saveRecoveryCodes', saveRecoveryCodes],
]);

const addressOf = (locale: Locale, view?: string): string =>
  `${SECURITY_PATH}?locale=${locale}${view ? `&view=${view}` : ''}`;

async function holderOf(
  services: Services,
  provider: Provider,
  reply: FastifyReply,
  locale: Locale,
): Promise<Holder | undefined> {
  const { request } = reply;
  const db = services.store.read;
  const { uid } = await provider.Session.get(provider.createContext(request.raw, reply.raw));
  const session = await findSession(db, uid);
  const login = session && (await findLogin(db, session.loginId));
  const actor = login && (await findActor(db, login.id, uid));
  return (
    actor && { ctx: visitorContext(services, request, locale, actor), request, login, proof: session, ownerId: uid }
  );
}

/** The whole sign-in again, which renews the session's proof. Nobody can redeem the code that it comes back with. */
function signInAddress({ settings }: Services, request: FastifyRequest, locale: Locale, name = ''): string {
  const query = new URLSearchParams({
    client_id: CLIENT_ID,
    response_type: 'code',
    scope: 'openid',
    redirect_uri: originOf(request, settings) + SECURITY_PATH,
    code_challenge_method: 'S256',
    code_challenge: newToken(),
    prompt: 'login',
    login_hint: name,
    ui_locales: locale,
    state: locale,
  });
  return `${OIDC_PREFIX}/auth?${query}`;
}

async function pageOf(holder: Holder, view: string | undefined, error?: string): Promise<string> {
  const { ctx, login, proof } = holder;
  const { locale } = ctx.caller;
  const factors = await factorsOf(ctx.db, login.id);
  const mayChange = mayChangeFactors(factors, proof);
  const frame = { locale, error, back: addressOf(locale) };
  if (mayChange && factors.isOn && factors.recoveryCodes === 0)
    return recoveryCodesPage({ locale, error }, await recoveryCodesDraft(holder));
  if (mayChange && factors.isOn && view === 'recoveryCodes')
    return recoveryCodesPage(frame, await recoveryCodesDraft(holder));
  if (mayChange && factors.holdsRole && view === 'authenticator')
    return authenticatorPage(frame, await authenticatorDraft(holder));
  const security = {
    ...(await ownSignIn(ctx)),
    loginName: login.name,
    factors,
    mayChange,
    allowsPasskeys: allowsPasskeys(holder),
    addressOf: (other: string) => addressOf(locale, other),
  };
  return securityPage(locale, security, error);
}

async function act(holder: Holder, reply: FastifyReply): Promise<FastifyReply> {
  const { ctx, request } = holder;
  // The cookie alone would also come with a form on another host of the same site.
  if (request.headers.origin !== originOf(request, ctx.services.settings)) throw forbidden();
  const step = formField(request, 'step');
  if (step === 'addPasskeyOptions') return reply.send(await newPasskeyOptions(holder));
  const change = STEPS.get(step);
  if (!change) throw invalid({ code: 'invalidRequest' });
  await change(holder, formField(request, 'id').replace(/[^\w-]/g, ''));
  return reply.redirect(addressOf(ctx.caller.locale), 303);
}

/** It knows its user by the provider's cookie, which no API token can stand in for. */
export function serveSecurity(app: FastifyInstance, services: Services, getProvider: () => Promise<Provider>): void {
  app.route<{ Querystring: { locale?: string; view?: string; state?: string } }>({
    method: ['GET', 'POST'],
    url: SECURITY_PATH,
    async handler(request, reply) {
      const { view, state } = request.query;
      const locale = localeOf(request, state ?? request.query.locale);
      const holder = await holderOf(services, await getProvider(), reply, locale);
      if (state) return reply.redirect(holder ? addressOf(locale) : '/login', 303);
      if (!holder || view === 'confirm')
        return reply.redirect(signInAddress(services, request, locale, holder?.login.name), 303);
      try {
        return await (request.method === 'POST' ? act(holder, reply) : sendPage(reply, await pageOf(holder, view)));
      } catch (error) {
        const { status, text } = refusalText(error, locale);
        return sendPage(reply, await pageOf(holder, view, text), status);
      }
    },
  });
}
