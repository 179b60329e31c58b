import { dateIn } from '@ajour/shared-domain/dates';
import { LEDGER_PERMISSION } from '@ajour/shared-domain/ledger';
import type { OnlineState } from '@ajour/shared-domain/online-giving';
import type Stripe from 'stripe';
import { sendNotice } from '#core/notify';
import { idOf, instantAt, type Link } from '../stripe/link';
import { fromStripe } from '../stripe/minor-units';
import type { Checkout } from '../tables';
import { lookAtCharge } from './looks';

export const FINAL_STATES: OnlineState[] = ['paid', 'failed', 'expired', 'ended'];

type Seen = Pick<Checkout, 'state'> &
  Partial<Pick<Checkout, 'subscriptionId' | 'amount' | 'nextDate' | 'failedInvoiceId'>>;

/** Books what the payment has brought, and says how it stands. */
async function followPayment(link: Link, id: string): Promise<'paid' | 'pending' | 'failed'> {
  const intent = await link.stripe.paymentIntents.retrieve(id);
  const chargeId = idOf(intent.latest_charge);
  if (chargeId) await lookAtCharge(link, chargeId);
  if (intent.status === 'succeeded') return 'paid';
  const isDeclined = intent.status === 'requires_payment_method' && intent.last_payment_error;
  return isDeclined || intent.status === 'canceled' ? 'failed' : 'pending';
}

/** An invoice that was marked as paid by hand has no payment that succeeded, and brings no money. */
async function followInvoice(link: Link, invoice: string): Promise<OnlineState[]> {
  const outcomes: OnlineState[] = [];
  for (const { payment } of (await link.stripe.invoicePayments.list({ invoice })).data) {
    const intentId = idOf(payment.payment_intent);
    if (intentId) outcomes.push(await followPayment(link, intentId));
  }
  return outcomes;
}

async function followSubscription(link: Link, checkout: Checkout, subscriptionId: string): Promise<Seen> {
  const { stripe, team } = link;
  const isOver = ({ status }: Stripe.Subscription): boolean => status === 'canceled' || status === 'incomplete_expired';
  let subscription = await stripe.subscriptions.retrieve(subscriptionId);
  if (checkout.isStopping && !isOver(subscription)) subscription = await stripe.subscriptions.cancel(subscriptionId);

  const invoiceId = idOf(subscription.latest_invoice);
  const outcomes = invoiceId ? await followInvoice(link, invoiceId) : [];
  const [item] = subscription.items.data;
  const isUnpaid = !outcomes.includes('paid');
  const hasFailed = (isUnpaid && outcomes.includes('failed')) || ['past_due', 'unpaid'].includes(subscription.status);
  // A payer who has stopped it needs no word of a failure.
  const failure = hasFailed && !checkout.isStopping ? { failedInvoiceId: invoiceId } : {};
  if (!item || isOver(subscription)) return { subscriptionId, state: 'ended', nextDate: null, ...failure };

  const isFirst = checkout.state === 'open' || checkout.state === 'pending';
  return {
    subscriptionId,
    state: hasFailed ? 'overdue' : isFirst && isUnpaid && outcomes.includes('pending') ? 'pending' : 'running',
    amount: fromStripe((item.price.unit_amount ?? 0) * (item.quantity ?? 1), subscription.currency),
    nextDate: dateIn(team.timeZone, instantAt(item.current_period_end)),
    ...failure,
  };
}

async function follow(link: Link, checkout: Checkout): Promise<Seen> {
  const { sessions } = link.stripe.checkout;
  if (checkout.subscriptionId) return followSubscription(link, checkout, checkout.subscriptionId);
  if (!checkout.sessionId) return { state: 'open' };
  let session = await sessions.retrieve(checkout.sessionId);
  if (checkout.isStopping && session.status === 'open') session = await sessions.expire(session.id);
  if (session.status !== 'complete') return { state: session.status === 'expired' ? 'expired' : 'open' };

  const [subscriptionId, intentId] = [idOf(session.subscription), idOf(session.payment_intent)];
  if (subscriptionId) return followSubscription(link, checkout, subscriptionId);
  return { state: intentId ? await followPayment(link, intentId) : 'pending' };
}

/** Brings a checkout's record up to date with Stripe, books its latest payment, and ends it if that is wished. */
export async function lookAtCheckout(link: Link, checkout: Checkout): Promise<Checkout> {
  const seen = await follow(link, checkout);
  return link.ctx.write(async (ctx) => {
    const team = await ctx.team(checkout.teamId);
    const before = await ctx.db
      .selectFrom('onlinePayments')
      .selectAll()
      .where('id', '=', checkout.id)
      .executeTakeFirst();
    // A look that began earlier may end later, and must not bring back what is over.
    if (!before || FINAL_STATES.includes(before.state)) return before ?? checkout;
    const after = await ctx.db
      .updateTable('onlinePayments')
      .set({ ...seen, checkedAt: ctx.now.toISOString() })
      .where('id', '=', checkout.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (after.payerId && after.failedInvoiceId !== before.failedInvoiceId)
      await sendNotice(ctx, team, {
        kind: 'monthlyFailed',
        visibleTo: LEDGER_PERMISSION[after.ledger],
        about: [{ personId: after.payerId, values: { amountDue: after.amount } }],
      });
    return after;
  });
}
