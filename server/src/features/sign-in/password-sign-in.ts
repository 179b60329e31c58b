import type { FastifyInstance } from 'fastify';
import type Provider from 'oidc-provider';
import { checkPassword, demoLoginName, findLoginNamed, storeState } from '#core/directory';
import type { Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { formField, refusalText, sendPage, visitorContext } from './page-request';
import { noticePage, signInPage, signInTexts } from './pages';

/** The page that the provider sends people to. Its cookie is what ties the form to this browser. */
export function servePasswordSignIn(
  app: FastifyInstance,
  services: Services,
  getProvider: () => Promise<Provider>,
): void {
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
      if (request.method !== 'POST')
        return sendPage(reply, signInPage(locale, { name: String(interaction.params.login_hint ?? '') }, isDemo));

      const [name, demoRole] = [formField(request, 'name'), formField(request, 'demoRole')];
      try {
        const login =
          isDemo && demoRole
            ? await findLoginNamed(ctx.db, demoLoginName(demoRole))
            : await checkPassword(ctx, name, formField(request, 'password'));
        if (!login)
          return sendPage(reply, signInPage(locale, { name, error: signInTexts(locale)('wrongPassword') }, isDemo));
        const result = { login: { accountId: String(login.id) } };
        return reply.redirect(
          await provider.interactionResult(request.raw, reply.raw, result, { mergeWithLastSubmission: false }),
          303,
        );
      } catch (error) {
        const { status, text } = refusalText(error, locale);
        return sendPage(reply, signInPage(locale, { name, error: text }, isDemo), status);
      }
    },
  });
}
