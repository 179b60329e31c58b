import type { Checked } from '@ajour/shared-domain/api';
import type { receiveStripeEvent } from '@ajour/shared-domain/online-giving';
import type { Context } from '#platform/calls';
import { invalid } from '#platform/refusals';
import { unseal } from '#platform/secrets';
import { findConnection, type Link, loadStripe, withStripe } from '../stripe/link';
import type { Checkout } from '../tables';
import { lookAtCheckout } from './look-at-checkout';
import { lookAtCharge, lookAtDispute, lookAtPaymentIntent, lookAtPayout, lookAtRefund } from './looks';
import { checkoutBehind, checkoutOfSession, subscriptionOfInvoice } from './whose';

const TOLERANCE_SECONDS = 300;

const lookIfOurs = async (link: Link, checkout: Checkout | undefined): Promise<unknown> =>
  checkout && lookAtCheckout(link, checkout);

const lookAtSubscription = async (link: Link, subscription: string | undefined): Promise<unknown> =>
  subscription && lookIfOurs(link, await checkoutBehind(link, { subscription }));

/** By the kind of object that an event names. Nothing else in an event is believed. */
const LOOKS = new Map<string, (link: Link, id: string) => Promise<unknown>>([
  ['checkout.session', async (link, id) => lookIfOurs(link, await checkoutOfSession(link, id))],
  ['subscription', lookAtSubscription],
  ['invoice', async (link, id) => lookAtSubscription(link, await subscriptionOfInvoice(link, id))],
  ['payment_intent', lookAtPaymentIntent],
  ['charge', lookAtCharge],
  ['refund', lookAtRefund],
  ['dispute', lookAtDispute],
  ['payout', lookAtPayout],
]);

async function assertSigned(
  { caller, now, services }: Context,
  sealedSecret: string | null | undefined,
): Promise<void> {
  const secret = sealedSecret && (await unseal(services.settings, sealedSecret));
  if (!secret || !caller.signed) throw invalid({ code: 'stripeBadSignature' });
  const { body, signature } = caller.signed;
  const { webhooks } = await loadStripe();
  try {
    await webhooks.constructEventAsync(body, signature, secret, TOLERANCE_SECONDS, undefined, now.getTime());
  } catch {
    throw invalid({ code: 'stripeBadSignature' });
  }
}

/** A failure is answered as one, so that Stripe sends the event again. */
export async function receiveEvent(ctx: Context, event: Checked<typeof receiveStripeEvent>): Promise<void> {
  const { accountId, livemode, data } = event;
  const connection = await findConnection(ctx.db, accountId);
  await assertSigned(ctx, connection?.sealedWebhookSecret);
  if (livemode !== (connection?.isLive === 1)) return;

  const [look, { id }] = [LOOKS.get(data.object.object), data.object];
  if (look && id) await withStripe(ctx.services, accountId, (link) => look(link, id));
  await ctx.write(({ db, now }) =>
    db
      .updateTable('stripeConnections')
      .set({ lastEventAt: now.toISOString() })
      .where('accountId', '=', accountId)
      .execute(),
  );
}
