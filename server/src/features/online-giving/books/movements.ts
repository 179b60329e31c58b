import { dateIn } from '@ajour/shared-domain/dates';
import type Stripe from 'stripe';
import { type Received, receiveLines, waits } from '#core/banking';
import { idOf, instantAt, type Link } from '../stripe/link';
import { fromStripe } from '../stripe/minor-units';
import { attribute } from './whose';

type Transaction = Stripe.BalanceTransaction;
type Facts = Received['facts'];
/** What a transaction is, beyond its day and amount. */
type Reading = Omit<Received, 'sourceId' | 'facts'> & { facts: Pick<Facts, 'nature'> & Partial<Facts> };

const FEE: Reading = { facts: { nature: 'fee', payer: 'Stripe' }, wanted: { state: 'setAside', reason: 'fee' } };
const PAYOUT: Reading = {
  facts: { nature: 'payout', payer: 'Stripe' },
  wanted: { state: 'setAside', reason: 'payout' },
};

export const feeIdOf = (transactionId: string): string => `${transactionId} fee`;

async function readPayment(link: Link, { amount }: Transaction, chargeId: string): Promise<Reading | undefined> {
  const charge = await link.stripe.charges.retrieve(chargeId);
  const found = await attribute(link, charge, amount);
  const bankId = idOf(charge.payment_intent) ?? charge.id;
  return found && { facts: { nature: 'payment', bankId, payer: found.payer, text: found.text }, wanted: found.wanted };
}

async function transactionOfCharge(
  { stripe }: Link,
  charge: string | Stripe.Charge | null,
): Promise<string | undefined> {
  const id = idOf(charge);
  return id && idOf((await stripe.charges.retrieve(id)).balance_transaction);
}

const refundOf = (givesBackId: string | undefined): Reading => ({
  givesBackId,
  facts: { nature: 'refund' },
  wanted: 'asGivenBack',
});

async function readDispute(link: Link, { amount }: Transaction, disputeId: string): Promise<Reading> {
  const givesBackId = await transactionOfCharge(link, (await link.stripe.disputes.retrieve(disputeId)).charge);
  return { givesBackId, facts: { nature: 'return' }, wanted: waits(amount < 0 ? 'disputed' : 'disputeWon') };
}

/** Undefined while it is too early to tell. */
async function read(link: Link, transaction: Transaction): Promise<Reading | undefined> {
  const { stripe } = link;
  const { type, reporting_category: category, currency } = transaction;
  const source = idOf(transaction.source) ?? '';
  if (currency !== link.currency)
    return {
      facts: { nature: 'unknownType', text: `${currency.toUpperCase()} · ${type}` },
      wanted: waits('foreignBalance'),
    };
  if (category === 'dispute' || category === 'dispute_reversal') return readDispute(link, transaction, source);
  switch (type) {
    case 'charge':
    case 'payment':
      return readPayment(link, transaction, source);
    case 'refund':
    case 'payment_refund':
      return refundOf(await transactionOfCharge(link, (await stripe.refunds.retrieve(source)).charge));
    case 'refund_failure':
      return refundOf(idOf((await stripe.refunds.retrieve(source)).balance_transaction));
    case 'payment_failure_refund':
      return refundOf(await transactionOfCharge(link, source));
    case 'payout':
      return PAYOUT;
    case 'payout_cancel':
    case 'payout_failure':
      return { ...PAYOUT, givesBackId: idOf((await stripe.payouts.retrieve(source)).balance_transaction) };
    case 'stripe_fee':
    case 'stripe_fx_fee':
    case 'tax_fee':
      return FEE;
    default:
      return { facts: { nature: 'unknownType', text: transaction.description ?? type }, wanted: waits('unknownType') };
  }
}

/** The transaction's gross amount, and its fee as a line of its own. Together they are what Stripe's balance moved by. */
function linesOf({ team, currency: own }: Link, transaction: Transaction, reading: Reading): Received[] {
  const { id, currency } = transaction;
  const fee = currency === own ? transaction.fee : 0;
  const line = (sourceId: string, units: number, { facts, ...rest }: Reading): Received => ({
    ...rest,
    sourceId,
    facts: {
      date: dateIn(team.timeZone, instantAt(transaction.created)),
      amount: fromStripe(units, currency),
      payer: null,
      isPayerStated: 1,
      payerAccount: null,
      text: null,
      reference: null,
      bankId: reading.facts.bankId ?? idOf(transaction.source) ?? id,
      time: null,
      balance: null,
      fee: facts.nature === 'payment' ? fromStripe(fee, currency) : null,
      ...facts,
    },
  });
  return [line(id, transaction.amount, reading), line(feeIdOf(id), -fee, FEE)].filter(
    ({ facts }) => facts.amount !== 0,
  );
}

async function isStored({ ctx, connection }: Link, id: string): Promise<boolean> {
  const line = await ctx.db
    .selectFrom('bankLines')
    .select('id')
    .where('accountId', '=', connection.accountId)
    .where('sourceId', 'in', [id, feeIdOf(id)])
    .executeTakeFirst();
  return line !== undefined;
}

/**
 * Makes sure that a balance transaction is in the books, after the one that it gives back. It may be called at any time
 * and any number of times. False means that it is too early, and that a later poll will bring the transaction again.
 */
export async function take(link: Link, given: string | Transaction | null | undefined): Promise<boolean> {
  const id = idOf(given);
  // This is the only way from Stripe into the books, and it is shut to test payments.
  if (!given || !id || !link.connection.isLive || (await isStored(link, id))) return true;
  const transaction = typeof given === 'string' ? await link.stripe.balanceTransactions.retrieve(id) : given;
  const reading = await read(link, transaction);
  if (!reading || !(await take(link, reading.givesBackId))) return false;
  await receiveLines(link.ctx, link.connection.accountId, { lines: linesOf(link, transaction, reading) });
  return true;
}
