import { type Locale, languageOf } from '@ajour/shared-domain/languages';
import type { Money } from '@ajour/shared-domain/money';
import type Stripe from 'stripe';
import type { Context } from '#platform/calls';
import { secondsAfter } from '#platform/clock';
import { invalid, Refusal } from '#platform/refusals';
import { hashOf, newToken } from '#platform/secrets';
import { type Link, StripeFailure, withStripe } from '../stripe/link';
import { isChargeable, toStripe } from '../stripe/minor-units';
import type { Checkout } from '../tables';

/** The same order within this long is the same checkout. */
const DOUBLE_CLICK_SECONDS = 60;

type Order = Pick<
  Checkout,
  | 'teamId'
  | 'accountId'
  | 'personId'
  | 'payerId'
  | 'ledger'
  | 'clubId'
  | 'fundId'
  | 'purpose'
  | 'amount'
  | 'isMonthly'
  | 'endDate'
>;

interface Visit {
  /** Tells apart the givers who are not signed in. */
  visitor?: string;
  /** Where Stripe sends the payer, whether they paid or not. */
  returnPath(checkout: Checkout): string;
}

export function assertChargeable(amount: Money, currency: string): void {
  if (!isChargeable(amount, currency)) throw invalid({ code: 'onlineWholeAmount', field: 'amount' });
}

/** Runs what a payer asked for. They can mend an amount, and for all else they are pointed to the bank. */
export async function forPayer<Result>(
  { services }: Context,
  accountId: number,
  work: (link: Link) => Promise<Result>,
): Promise<Result> {
  const explainAmount = (error: unknown): never => {
    const { code }: { code?: unknown } = Object(error);
    if (code === 'amount_too_small') throw invalid({ code: 'onlineAmountTooSmall', field: 'amount' });
    throw code === 'amount_too_large' ? invalid({ code: 'onlineAmountTooLarge', field: 'amount' }) : error;
  };
  return withStripe(services, accountId, (link) => work(link).catch(explainAmount)).catch((error: unknown) => {
    throw error instanceof StripeFailure ? new Refusal(error.status, [{ code: 'onlineUnavailable' }]) : error;
  });
}

function recordOnce({ ctx: system }: Link, order: Order, attemptHash: string): Promise<Checkout> {
  return system.write(async (ctx) => {
    await ctx.team(order.teamId);
    const twin = await ctx.db
      .selectFrom('onlinePayments')
      .selectAll()
      .where((where) => where.and({ attemptHash, state: 'open' }))
      .where('createdAt', '>', secondsAfter(ctx.now, -DOUBLE_CLICK_SECONDS))
      .executeTakeFirst();
    const fresh = { attemptHash, agreedAmounts: JSON.stringify([order.amount]), createdAt: ctx.now.toISOString() };
    return (
      twin ??
      ctx.db
        .insertInto('onlinePayments')
        .values({ ...order, ...fresh, token: newToken(), state: 'open' })
        .returningAll()
        .executeTakeFirstOrThrow()
    );
  });
}

function stripeLocale(locale: Locale): Stripe.Checkout.SessionCreateParams.Locale {
  const language = languageOf(locale);
  return language === 'no' ? 'nb' : locale.startsWith(language) ? language : 'auto';
}

/** Stripe learns the amount and the purpose, and nothing of whom it is for. */
export function startCheckout(ctx: Context, order: Order, visit: Visit): Promise<{ id: number; url: string }> {
  const { locale } = ctx.caller;
  return forPayer(ctx, order.accountId, async (link) => {
    const { stripe, currency } = link;
    assertChargeable(order.amount, currency);
    const checkout = await recordOnce(link, order, hashOf(JSON.stringify([order, locale, visit.visitor])));
    const back = ctx.services.settings.publicUrl + visit.returnPath(checkout);
    const price_data = {
      currency,
      unit_amount: toStripe(order.amount, currency),
      product_data: { name: order.purpose },
      ...(order.isMonthly ? { recurring: { interval: 'month' as const } } : {}),
    };
    const session = await stripe.checkout.sessions.create(
      {
        mode: order.isMonthly ? 'subscription' : 'payment',
        line_items: [{ quantity: 1, price_data }],
        adaptive_pricing: { enabled: false },
        locale: stripeLocale(locale),
        success_url: back,
        cancel_url: back,
      },
      { idempotencyKey: checkout.token },
    );
    if (!session.url) throw new StripeFailure('stripeRefused');
    // Nobody has the address before this is stored, so no payment can come that Ajour has no record of.
    await link.ctx.write(({ db }) =>
      db.updateTable('onlinePayments').set({ sessionId: session.id }).where('id', '=', checkout.id).execute(),
    );
    return { id: checkout.id, url: session.url };
  });
}
