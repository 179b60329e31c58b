import type Stripe from 'stripe';
import type { Context, Team } from '#platform/calls';
import { invalid } from '#platform/refusals';
import { seal } from '#platform/secrets';
import { asFailure, clientFor, faultOf } from '../stripe/link';
import { isHeldExactly } from '../stripe/minor-units';
import type { Connection } from '../tables';

export type CheckedKey = Pick<Connection, 'stripeAccountId' | 'isLive' | 'sealedKey'>;

const one = { limit: 1 };

/** One harmless read of each thing that Ajour uses, by its name in Stripe's dashboard. The right to write cannot be tried. */
const READS: Record<string, (stripe: Stripe) => Promise<unknown>> = {
  Accounts: (stripe) => stripe.accounts.retrieveCurrent(),
  Balance: (stripe) => stripe.balanceTransactions.list(one),
  'Charges and Refunds': (stripe) => stripe.refunds.list(one),
  'Checkout Sessions': (stripe) => stripe.checkout.sessions.list(one),
  Disputes: (stripe) => stripe.disputes.list(one),
  Invoices: (stripe) => stripe.invoicePayments.list(one),
  'Payment Intents': (stripe) => stripe.paymentIntents.list(one),
  Payouts: (stripe) => stripe.payouts.list(one),
  Products: (stripe) => stripe.products.list(one),
  Subscriptions: (stripe) => stripe.subscriptions.list(one),
};

async function lackingIn(stripe: Stripe): Promise<string[]> {
  const lacking: string[] = [];
  for (const [name, read] of Object.entries(READS))
    await read(stripe).catch((error: unknown) => {
      if (faultOf(error) === 'stripeKeyRefused') throw invalid({ code: 'stripeKeyRefused', field: 'key' });
      if (faultOf(error) !== 'stripeKeyLacks') asFailure(error);
      lacking.push(name);
    });
  return lacking;
}

/** Asks Stripe whose key it is, what it may read, and whether the account is paid in the team's currency. */
export async function checkKey({ services }: Context, { currency }: Team, key: string): Promise<CheckedKey> {
  if (!isHeldExactly(currency.toLowerCase())) throw invalid({ code: 'stripeCurrencyUnfit', params: { currency } });
  const stripe = await clientFor(services, key);
  const lacking = await lackingIn(stripe);
  if (lacking.length > 0)
    throw invalid({ code: 'stripeKeyNeeds', field: 'key', params: { names: lacking.join(', ') } });

  const account = await stripe.accounts.retrieveCurrent().catch(asFailure);
  const theirs = account.default_currency?.toUpperCase() ?? '?';
  if (theirs !== currency) throw invalid({ code: 'stripeCurrencyDiffers', field: 'key', params: { theirs, currency } });
  const isLive = key.startsWith('rk_live_');
  if (isLive && !account.charges_enabled) throw invalid({ code: 'stripeNotActivated', field: 'key' });
  return { stripeAccountId: account.id, isLive: isLive ? 1 : 0, sealedKey: await seal(services.settings, key) };
}
