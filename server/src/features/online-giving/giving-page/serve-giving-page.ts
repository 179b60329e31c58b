import { checkInput, field } from '@ajour/shared-domain/api';
import type { Money } from '@ajour/shared-domain/money';
import type { OnlineState } from '@ajour/shared-domain/online-giving';
import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { countAttempt } from '#core/directory';
import { formField, refusalText, sendPage, visitorContext } from '#features/sign-in';
import type { Context, Services } from '#platform/calls';
import { localeOf, setContentPolicy } from '#platform/http';
import { conflict, invalid, Refusal } from '#platform/refusals';
import { hashOf, newToken } from '#platform/secrets';
import { FINAL_STATES, lookAtCheckout } from '../books/look-at-checkout';
import { startCheckout } from '../paying/start-checkout';
import { withStripe } from '../stripe/link';
import type { Checkout } from '../tables';
import { pathOf } from './giving-pages';
import { giftPage, missingPage, type Outcome, onwardPage, outcomePage, posterPage, STYLESHEET } from './pages';
import { findPublicFund, type PublicFund, publicProgress } from './public-fund';

/** Per address and quarter of an hour, for what reaches Stripe. A congregation may share the church's one address. */
const MOST_ATTEMPTS = 100;

const OUTCOMES: Partial<Record<OnlineState, Outcome>> = { paid: 'paid', pending: 'pending', failed: 'failed' };

type Request = FastifyRequest<{ Params: { token: string; gift?: string }; Querystring: { locale?: unknown } }>;
type Handler = (ctx: Context, fund: PublicFund, request: Request, reply: FastifyReply) => Promise<FastifyReply>;

const countVisit = (outer: Context, what: string): Promise<void> =>
  outer.write((ctx) => countAttempt(ctx, hashOf(`${what} ${ctx.caller.address}`), MOST_ATTEMPTS));

/** A mark before three digits could mean thousands or decimals, so it is refused rather than guessed at. */
function amountOf(text: string): Money {
  const digits = text.replace(/\s/g, '');
  const checked = checkInput(field.positiveAmount, Number(digits.replace(',', '.')));
  if (!/^\d+([.,]\d\d?)?$/.test(digits) || !checked.ok) throw invalid({ code: 'giftAmountUnclear' });
  return checked.value;
}

const showForm: Handler = async ({ db, caller }, fund, _request, reply) =>
  sendPage(reply, giftPage(caller.locale, fund, await publicProgress(db, fund), { visitor: newToken(), amount: '' }));

const give: Handler = async (ctx, fund, request, reply) => {
  const { locale } = ctx.caller;
  const [visitor, typed] = [formField(request, 'visitor') || newToken(), formField(request, 'amount')];
  try {
    if (!fund.isOpen) throw conflict({ code: 'onlineNotOffered' });
    const amount = amountOf(typed);
    await countVisit(ctx, 'gift');
    const { teamId, accountId, fundId, name: purpose } = fund;
    const nobody = { personId: null, payerId: null, clubId: null, isMonthly: 0, endDate: null } as const;
    const { url } = await startCheckout(
      ctx,
      { ...nobody, teamId, accountId, ledger: 'church', fundId, purpose, amount },
      { visitor, returnPath: ({ token }) => `${pathOf(fund)}/gift/${token}` },
    );
    // The content policy lets a form lead only to Ajour, also by a redirect. So a page of ours leads on to Stripe.
    return sendPage(reply.header('refresh', `0; url=${url}`), onwardPage(locale, fund, url));
  } catch (error) {
    const { status, text } = refusalText(error, locale);
    return sendPage(reply, giftPage(locale, fund, undefined, { visitor, amount: typed, error: text }), status);
  }
};

async function outcomeOf(ctx: Context, checkout: Checkout): Promise<Outcome> {
  if (FINAL_STATES.includes(checkout.state)) return OUTCOMES[checkout.state] ?? 'unpaid';
  try {
    await countVisit(ctx, 'return');
    const { state } = await withStripe(ctx.services, checkout.accountId, (link) => lookAtCheckout(link, checkout));
    return OUTCOMES[state] ?? 'unpaid';
  } catch (error) {
    if (error instanceof Refusal) return 'unknown';
    throw error;
  }
}

const showOutcome: Handler = async (ctx, fund, { params: { gift = '' } }, reply) => {
  const checkout = await ctx.db
    .selectFrom('onlinePayments')
    .selectAll()
    .where((where) => where.and({ token: gift.replace(/[^\w-]/g, ''), fundId: fund.fundId }))
    .where('personId', 'is', null)
    .executeTakeFirst();
  if (!checkout) return sendPage(reply, missingPage(ctx.caller.locale), 404);
  return sendPage(reply, outcomePage(ctx.caller.locale, fund, await outcomeOf(ctx, checkout), checkout.amount));
};

const showPoster: Handler = async ({ caller, services }, fund, _request, reply) =>
  sendPage(reply, posterPage(caller.locale, fund, services.settings.publicUrl + pathOf(fund)));

export async function serveGivingPage(app: FastifyInstance, services: Services): Promise<void> {
  const ofFund = (handler: Handler) => async (request: Request, reply: FastifyReply) => {
    const locale = localeOf(request, request.query.locale);
    const ctx = visitorContext(services, request, locale);
    const fund = await findPublicFund(services, request.params.token);
    setContentPolicy(reply, services.settings);
    return fund ? handler(ctx, fund, request, reply) : sendPage(reply, missingPage(locale), 404);
  };
  await app.register(formBody);
  app.get('/give/style.css', (_request, reply) => reply.type('text/css').send(STYLESHEET));
  app.get('/give/:token', ofFund(showForm));
  app.post('/give/:token', ofFund(give));
  app.get('/give/:token/gift/:gift', ofFund(showOutcome));
  app.get('/give/:token/poster', ofFund(showPoster));
}
