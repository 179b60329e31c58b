import { receiveLines } from '#core/banking';
import { allOf, idOf, type Link } from '../stripe/link';
import { feeIdOf, take } from './movements';

// Each of these fetches an object as it is now, and takes the balance transactions that it has by now.

export async function lookAtCharge(link: Link, id: string): Promise<void> {
  const charge = await link.stripe.charges.retrieve(id);
  await take(link, charge.balance_transaction);
  await take(link, charge.failure_balance_transaction);
}

export async function lookAtPaymentIntent(link: Link, id: string): Promise<void> {
  const chargeId = idOf((await link.stripe.paymentIntents.retrieve(id)).latest_charge);
  if (chargeId) await lookAtCharge(link, chargeId);
}

export async function lookAtRefund(link: Link, id: string): Promise<void> {
  const refund = await link.stripe.refunds.retrieve(id);
  await take(link, refund.balance_transaction);
  await take(link, refund.failure_balance_transaction);
}

export async function lookAtDispute(link: Link, id: string): Promise<void> {
  for (const transaction of (await link.stripe.disputes.retrieve(id)).balance_transactions)
    await take(link, transaction);
}

export async function lookAtPayout(link: Link, id: string): Promise<void> {
  const { stripe, connection } = link;
  const payout = await stripe.payouts.retrieve(id);
  await take(link, payout.balance_transaction);
  await take(link, payout.failure_balance_transaction);
  const payoutId = idOf(payout.balance_transaction);
  // Stripe lists what a payout took only for an automatic one, and only some time after it was made.
  if (!payoutId || !connection.isLive || payout.reconciliation_status !== 'completed') return;

  const taken = await allOf(stripe.balanceTransactions.list({ payout: id, limit: 100 }));
  for (const transaction of taken.toReversed()) if (!(await take(link, transaction))) return;
  const sourceIds = [payoutId, ...taken.map((transaction) => transaction.id)].flatMap((one) => [one, feeIdOf(one)]);
  await receiveLines(link.ctx, connection.accountId, { paidOut: { payoutId, sourceIds } });
}
