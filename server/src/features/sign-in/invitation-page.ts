import { password } from '@ajour/shared-domain/accounts';
import { checkInput, field } from '@ajour/shared-domain/api';
import type { FastifyInstance, FastifyReply } from 'fastify';
import * as z from 'zod';
import {
  checkPassword,
  findLoginOf,
  linkedPerson,
  placeOf,
  setPasswordByLink,
  suggestedLoginName,
} from '#core/directory';
import type { Context, Services } from '#platform/calls';
import { localeOf } from '#platform/http';
import { invalid, Refusal } from '#platform/refusals';
import { hashPassword } from '#platform/secrets';
import { handOver } from './hand-over';
import { SESSION_COOKIE } from './names';
import { formField, refusalText, sendPage, visitorContext } from './page-request';
import { noticePage, setPasswordPage } from './pages';
import { wantsKeeping } from './steps/first-step';

const form = z.object({ name: field.text(254).min(3), password });

async function goToSignIn(
  ctx: Context,
  reply: FastifyReply,
  { id, name }: { id: number; name: string },
): Promise<FastifyReply> {
  // Whoever was signed in here before must not be the one who is signed in next.
  reply.header('set-cookie', `${SESSION_COOKIE}=; Path=/; Max-Age=0`);
  await handOver(ctx.services, reply, id, wantsKeeping(reply));
  return reply.redirect(`/login?as=${encodeURIComponent(name)}`, 303);
}

/** A browser shows the answer to the second of two taps. Its form holds the password that the first one set. */
async function answerSpentLink(ctx: Context, reply: FastifyReply): Promise<FastifyReply> {
  const { locale } = ctx.caller;
  const sent = checkInput(form, {
    name: formField(reply.request, 'name'),
    password: formField(reply.request, 'password'),
  });
  try {
    const login =
      sent.ok && !ctx.services.settings.provider && (await checkPassword(ctx, sent.value.name, sent.value.password));
    if (login) return await goToSignIn(ctx, reply, login);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return sendPage(reply, noticePage(locale, 'linkExpired'), 410);
}

/** Opening a link uses nothing up, since mail scanners open links too. Setting the password does. */
export function serveInvitationPage(app: FastifyInstance, services: Services): void {
  app.route<{ Params: { token: string } }>({
    method: ['GET', 'POST'],
    url: '/invitation/:token',
    async handler(request, reply) {
      const { token } = request.params;
      const locale = localeOf(request);
      const ctx = visitorContext(services, request, locale);
      const person = await linkedPerson(ctx, token);
      if (!person) return answerSpentLink(ctx, reply);
      if (services.settings.provider) return reply.redirect(`/acceptInvitation#${token}`, 303);

      const login = await findLoginOf(ctx.db, person.id);
      const invitee = {
        firstName: person.firstName,
        displayName: person.displayName,
        hasLogin: login !== undefined,
        place: await placeOf(ctx.db, person.id),
        holdsRole: await ctx.db
          .selectFrom('roleGrants')
          .select('id')
          .where('personId', '=', person.id)
          .executeTakeFirst()
          .then(Boolean),
      };
      if (request.method !== 'POST') {
        return sendPage(
          reply,
          setPasswordPage(
            locale,
            { name: login?.name ?? (await suggestedLoginName(ctx.db, person)), isKept: true },
            invitee,
          ),
        );
      }

      const name = login?.name ?? formField(request, 'name');
      try {
        const checked = checkInput(form, { name, password: formField(request, 'password') });
        if (!checked.ok) throw invalid(...checked.problems);
        const passwordHash = await hashPassword(checked.value.password);
        const saved = await ctx.write((writing) => setPasswordByLink(writing, token, checked.value.name, passwordHash));
        return await goToSignIn(ctx, reply, saved);
      } catch (error) {
        const { status, text } = refusalText(error, locale);
        if (status === 404) return answerSpentLink(ctx, reply);
        return sendPage(
          reply,
          setPasswordPage(locale, { name, isKept: wantsKeeping(reply), error: text }, invitee),
          status,
        );
      }
    },
  });
}
