import { HAND_OVER_PATH } from '@ajour/shared-domain/accounts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type Provider from 'oidc-provider';
import { checkPassword, demoLoginName, findLoginNamed, storeState } from '#core/directory';
import type { Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { handOver, takeHandOver } from './hand-over';
import { formField, refusalText, sendPage, visitorContext } from './page-request';
import { noticePage, signInPage, signInTexts } from './pages';

/** The page that the provider sends people to. Its cookie is what ties the form to this browser. */
export function servePasswordSignIn(
  app: FastifyInstance,
  services: Services,
  getProvider: () => Promise<Provider>,
): void {
  // For the set-up page, which has just stored the password by a call.
  app.post(HAND_OVER_PATH, async (request, reply) => {
    const ctx = visitorContext(services, request, localeOf(request));
    const login = await checkPassword(ctx, formField(request, 'name'), formField(request, 'password'));
    if (login) await handOver(services, reply, login.id);
    return reply.code(204).send();
  });

  app.route({
    method: ['GET', 'POST'],
    url: '/sign-in/:uid',
    async handler(request, reply) {
      const provider = await getProvider();
      const interaction = await provider.interactionDetails(request.raw, reply.raw).catch(() => undefined);
      const locale = localeOf(request, interaction?.params.ui_locales);
      if (!interaction) return sendPage(reply, noticePage(locale, 'signInExpired'));

      const ctx = visitorContext(services, request, locale);
      const isDemo = (await storeState(ctx.db)) === 'demo';
      const finish = async (loginId: number): Promise<FastifyReply> => {
        const result = { login: { accountId: String(loginId) } };
        const next = await provider.interactionResult(request.raw, reply.raw, result, {
          mergeWithLastSubmission: false,
        });
        return reply.redirect(next, 303);
      };
      if (request.method !== 'POST') {
        const name = String(interaction.params.login_hint ?? '');
        const handedOver = name ? await takeHandOver(services, request) : undefined;
        if (handedOver && handedOver === (await findLoginNamed(ctx.db, name))?.id) return finish(handedOver);
        return sendPage(reply, signInPage(locale, { name }, isDemo));
      }

      const [name, demoRole] = [formField(request, 'name'), formField(request, 'demoRole')];
      try {
        const login =
          isDemo && demoRole
            ? await findLoginNamed(ctx.db, demoLoginName(demoRole))
            : await checkPassword(ctx, name, formField(request, 'password'));
        if (!login)
          return sendPage(reply, signInPage(locale, { name, error: signInTexts(locale)('wrongPassword') }, isDemo));
        return await finish(login.id);
      } catch (error) {
        const { status, text } = refusalText(error, locale);
        return sendPage(reply, signInPage(locale, { name, error: text }, isDemo), status);
      }
    },
  });
}
