import { type Locale, languageOf } from '@ajour/shared-domain/languages';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { subscriptionIn, UNSUBSCRIBE_PATH } from '#core/notify';
import { Context, NOBODY, type Services } from '#platform/calls';
import { localeOf, setContentPolicy } from '#platform/http';
import { type Html, html, translatorOf } from '#platform/wording';
import en from './locales/en.json';
import { chooseTopic } from './topics';

const textsIn = translatorOf(en, (language) => import(`./locales/${language}.json`));

const BODY_LIMIT = 4096;

function page(locale: Locale, title: string, text: string, form?: Html): string {
  return html`<!doctype html>
<html lang="${languageOf(locale)}">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} &middot; Ajour</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="/sign-in/style.css">
  </head>
  <body><main><h1>${title}</h1><p>${text}</p>${form}</main></body>
</html>`.text;
}

/**
 * Where a mail's link and its `List-Unsubscribe` header lead. Only a POST changes anything, since mail scanners follow
 * links. The page names nobody and starts no session.
 */
export function serveUnsubscribe(scope: FastifyInstance, services: Services): void {
  // A mail program may post a form in either encoding, and the address says all that is needed.
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: BODY_LIMIT }, (_request, _body, done) => done(null));

  async function answer(request: FastifyRequest<{ Params: { token: string } }>, reply: FastifyReply): Promise<string> {
    const locale = localeOf(request);
    const t = textsIn(locale);
    setContentPolicy(reply, services.settings);
    reply.header('cache-control', 'no-store').type('text/html; charset=utf-8');

    const ctx = new Context(services, { actor: NOBODY, access: 'public', locale });
    const subscription = subscriptionIn(services, request.params.token);
    const reader =
      subscription &&
      (await ctx.db
        .selectFrom('people')
        .select(['id', 'teamId'])
        .where('id', '=', subscription.personId)
        .where('erasedAt', 'is', null)
        .executeTakeFirst());
    if (!subscription || !reader) {
      reply.code(404);
      return page(locale, t('unknown.title'), t('unknown.text'));
    }

    const { topic } = subscription;
    if (request.method !== 'POST')
      return page(
        locale,
        t(`${topic}.ask`),
        t('askText'),
        html`<form method="post"><button>${t('turnOff')}</button></form>`,
      );
    await ctx.write((writing) => chooseTopic(writing, reader, topic, false));
    return page(locale, t(`${topic}.done`), t('doneText'));
  }

  scope.route({ method: ['GET', 'POST'], url: `${UNSUBSCRIBE_PATH}/:token`, handler: answer });
}
