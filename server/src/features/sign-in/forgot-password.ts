import { checkInput, field } from '@ajour/shared-domain/api';
import { nameKey } from '@ajour/shared-domain/text';
import type { FastifyInstance } from 'fastify';
import { countAttempt, findLoginNamed } from '#core/directory';
import { mailOwnPasswordLink, openChannels } from '#core/notify';
import type { Context, Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { invalid } from '#platform/refusals';
import { hashOf } from '#platform/secrets';
import { FORGOT_PASSWORD_PATH } from './names';
import { formField, refusalText, sendPage, visitorContext } from './page-request';
import { forgotPasswordPage, noticePage } from './pages';

const REQUESTS_PER_NAME = 3;
const REQUESTS_PER_ADDRESS = 20;

/** A known and an unknown name are counted and answered alike, in one transaction. The mail goes later. */
async function requestLink(ctx: Context, name: string): Promise<void> {
  await countAttempt(ctx, hashOf(`forgot address ${ctx.caller.address}`), REQUESTS_PER_ADDRESS);
  await countAttempt(ctx, hashOf(`forgot name ${nameKey(name)}`), REQUESTS_PER_NAME);
  const login = await findLoginNamed(ctx.db, name);
  if (login) await mailOwnPasswordLink(ctx, login);
}

export function serveForgotPassword(app: FastifyInstance, services: Services): void {
  app.route<{ Querystring: { locale?: string } }>({
    method: ['GET', 'POST'],
    url: FORGOT_PASSWORD_PATH,
    async handler(request, reply) {
      const locale = localeOf(request, request.query.locale);
      const ctx = visitorContext(services, request, locale);
      if (!(await openChannels(ctx)).mail) return sendPage(reply, noticePage(locale, 'noMail'));
      if (request.method !== 'POST') return sendPage(reply, forgotPasswordPage(locale, { name: '' }));

      const name = formField(request, 'name');
      try {
        const checked = checkInput(field.email.min(1), name);
        if (!checked.ok) throw invalid(...checked.problems);
        await ctx.write((writing) => requestLink(writing, checked.value));
        return sendPage(reply, noticePage(locale, 'linkRequested'));
      } catch (error) {
        const { status, text } = refusalText(error, locale);
        return sendPage(reply, forgotPasswordPage(locale, { name, error: text }), status);
      }
    },
  });
}
