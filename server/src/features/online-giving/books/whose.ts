import type Stripe from 'stripe';
import { type Received, waits } from '#core/banking';
import { idOf, instantAt, type Link } from '../stripe/link';
import { fromStripe } from '../stripe/minor-units';
import type { Checkout } from '../tables';

/** How long after a subscription's first payment its checkout may still not name it. */
const COMPLETING_MS = 600_000;
const MAX_NAME_LENGTH = 100;

type Attribution = Pick<Received, 'wanted'> & Pick<Received['facts'], 'payer' | 'text'>;

export function checkoutOfSession({ ctx, connection }: Link, sessionId: string): Promise<Checkout | undefined> {
  return ctx.db
    .selectFrom('onlinePayments')
    .selectAll()
    .where((where) => where.and({ accountId: connection.accountId, sessionId }))
    .executeTakeFirst();
}

/** Stripe is asked for the session, since Ajour may not have heard yet what the session led to. */
export async function checkoutBehind(
  link: Link,
  result: { payment_intent: string } | { subscription: string },
): Promise<Checkout | undefined> {
  const [session] = (await link.stripe.checkout.sessions.list({ ...result, limit: 1 })).data;
  return session && checkoutOfSession(link, session.id);
}

export async function subscriptionOfInvoice({ stripe }: Link, invoiceId: string): Promise<string | undefined> {
  return idOf((await stripe.invoices.retrieve(invoiceId)).parent?.subscription_details?.subscription);
}

async function checkoutOfCharge(link: Link, charge: Stripe.Charge): Promise<Checkout | 'tooEarly' | undefined> {
  const payment_intent = idOf(charge.payment_intent);
  if (!payment_intent) return undefined;
  const single = await checkoutBehind(link, { payment_intent });
  if (single) return single;

  const { data } = await link.stripe.invoicePayments.list({ payment: { type: 'payment_intent', payment_intent } });
  const invoiceId = idOf(data[0]?.invoice);
  const subscription = invoiceId && (await subscriptionOfInvoice(link, invoiceId));
  if (!subscription) return undefined;
  const isFresh = link.ctx.now.getTime() - instantAt(charge.created).getTime() < COMPLETING_MS;
  return (await checkoutBehind(link, { subscription })) ?? (isFresh ? 'tooEarly' : undefined);
}

/** Null for someone who is erased. */
async function nameOf({ ctx }: Link, personId: number | null): Promise<string | null> {
  const person = await ctx.db
    .selectFrom('people')
    .select('displayName')
    .where((where) => where('id', '=', personId).and('erasedAt', 'is', null))
    .executeTakeFirst();
  return person?.displayName ?? null;
}

/** What a payer typed, as both databases can store it. */
const typed = (text: string | null, length: number): string | null =>
  [...(text ?? '').replace(/\p{Cc}/gu, ' ').trim()].slice(0, length).join('') || null;

/** Whom a payment is for, by Ajour's own record alone. Undefined while it is too early to say that there is none. */
export async function attribute(link: Link, charge: Stripe.Charge, gross: number): Promise<Attribution | undefined> {
  const checkout = await checkoutOfCharge(link, charge);
  if (checkout === 'tooEarly') return undefined;
  const cardholder = typed(charge.billing_details.name, MAX_NAME_LENGTH);
  if (!checkout) return { payer: cardholder, text: typed(charge.description, 500), wanted: waits('paidOutside') };

  const { personId, payerId, ledger, clubId, fundId, purpose } = checkout;
  const name = await nameOf(link, personId);
  const words =
    personId === null
      ? { payer: cardholder, text: purpose }
      : {
          payer: name && (await nameOf(link, payerId)),
          text: name && payerId !== personId ? `${name} · ${purpose}` : purpose,
        };
  const amount = fromStripe(gross, link.currency);
  const agreed = JSON.parse(checkout.agreedAmounts) as number[];
  if (charge.currency !== link.currency || !agreed.includes(amount)) return { ...words, wanted: waits('notAsAgreed') };

  const share = { personId, ledger, clubId, fundId, amount, giver: personId === null ? cardholder : null };
  return { ...words, wanted: { state: 'booked', reason: personId ? 'checkout' : 'givingPage', shares: [share] } };
}
