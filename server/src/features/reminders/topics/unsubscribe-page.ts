import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { subscriptionIn, UNSUBSCRIBE_PATH } from '#core/notify';
import { sendPage, signInFrame } from '#features/sign-in';
import { Context, NOBODY, type Services } from '#platform/calls';
import { localeOf, setContentPolicy } from '#platform/http';
import { type Html, html, translatorOf } from '#platform/wording';
import en from './locales/en.json';
import { chooseTopic } from './topics';

const textsIn = translatorOf(en, (language) => import(`./locales/${language}.json`));

const BODY_LIMIT = 4096;

/**
 * Where a mail's link and its `List-Unsubscribe` header lead. Only a POST changes anything, since mail scanners follow
 * links. The page names nobody and starts no session.
 */
export function serveUnsubscribe(scope: FastifyInstance, services: Services): void {
  // A mail program may post a form in either encoding, and the address says all that is needed.
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: BODY_LIMIT }, (_request, _body, done) => done(null));

  async function answer(
    request: FastifyRequest<{ Params: { token: string } }>,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const locale = localeOf(request);
    const t = textsIn(locale);
    setContentPolicy(reply, services.settings);
    const show = (title: string, text: string, form?: Html, status?: number): FastifyReply =>
      sendPage(reply, signInFrame(locale, title, html`<p>${text}</p>${form}`), status);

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
    if (!subscription || !reader) return show(t('unknown.title'), t('unknown.text'), undefined, 404);

    const { topic } = subscription;
    if (request.method !== 'POST')
      return show(t(`${topic}.ask`), t('askText'), html`<form method="post"><button>${t('turnOff')}</button></form>`);
    await ctx.write((writing) => chooseTopic(writing, reader, topic, false));
    return show(t(`${topic}.done`), t('doneText'));
  }

  scope.route({ method: ['GET', 'POST'], url: `${UNSUBSCRIBE_PATH}/:token`, handler: answer });
}
