import type Stripe from 'stripe';
import type { StandInAccount } from './account';
import type * as Of from './objects';

/** Less than any page that Ajour asks for, so that paging is tried. */
const PAGE_SIZE = 4;
const SMALLEST_AMOUNT = 300;

const KINDS: Record<string, Of.StripeObject['object']> = {
  balance_transactions: 'balance_transaction',
  charges: 'charge',
  'checkout/sessions': 'checkout.session',
  disputes: 'dispute',
  invoice_payments: 'invoice_payment',
  invoices: 'invoice',
  payment_intents: 'payment_intent',
  payouts: 'payout',
  products: 'product',
  refunds: 'refund',
  subscriptions: 'subscription',
};

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly code?: string,
  ) {
    super(`The stand-in answers ${status} ${code ?? ''}`);
  }
}

export interface ApiRequest {
  method: string;
  /** Without `/v1/`. */
  path: string;
  /** The query or the form, with keys such as `created[gte]`. */
  given: URLSearchParams;
  origin: string;
}

function matches(account: StandInAccount, one: Of.StripeObject, name: string, value: string): boolean {
  if (name === 'limit' || name === 'starting_after') return true;
  if (one.object === 'balance_transaction' && name === 'payout') return account.paidOut.get(one.id) === value;
  if (one.object === 'balance_transaction' && name === 'created[gte]') return one.created >= Number(value);
  if (one.object === 'checkout.session' && (name === 'payment_intent' || name === 'subscription'))
    return one[name] === value;
  if (one.object === 'invoice_payment' && name === 'invoice') return one.invoice === value;
  if (one.object === 'invoice_payment' && name === 'payment[type]') return one.payment.type === value;
  if (one.object === 'invoice_payment' && name === 'payment[payment_intent]')
    return one.payment.payment_intent === value;
  throw new Refused(400, 'parameter_unknown');
}

function list(account: StandInAccount, kind: Of.StripeObject['object'], { path, given }: ApiRequest): object {
  const found = account
    .all(kind)
    .filter((one) => [...given].every(([name, value]) => matches(account, one, name, value)))
    .reverse();
  const rest = found.slice(found.findIndex(({ id }) => id === given.get('starting_after')) + 1);
  const data = rest.slice(0, Math.min(PAGE_SIZE, Number(given.get('limit') ?? 10)));
  const page: Stripe.ApiList<Of.StripeObject> = {
    object: 'list',
    url: `/v1/${path}`,
    data,
    has_more: rest.length > data.length,
  };
  return page;
}

function createSession(account: StandInAccount, { given, origin }: ApiRequest): Of.Session {
  const price = (name: string): string | null => given.get(`line_items[0][price_data]${name}`);
  const mode = given.get('mode') === 'subscription' ? 'subscription' : 'payment';
  if ((mode === 'subscription') !== (price('[recurring][interval]') === 'month') || !price('[product_data][name]'))
    throw new Refused(400, 'parameter_missing');
  if (Number(price('[unit_amount]')) < SMALLEST_AMOUNT) throw new Refused(400, 'amount_too_small');
  const id = account.id('cs');
  return account.add<Of.Session>({
    id,
    object: 'checkout.session',
    mode,
    status: 'open',
    payment_status: 'unpaid',
    amount_total: Number(price('[unit_amount]')),
    currency: price('[currency]'),
    locale: given.get('locale'),
    url: `${origin}/pay/${id}`,
    success_url: given.get('success_url'),
    cancel_url: given.get('cancel_url'),
    payment_intent: null,
    subscription: null,
  });
}

function changeSubscription(account: StandInAccount, subscription: Of.Subscription, request: ApiRequest): void {
  const { method, given } = request;
  const item = subscription.items.data.find(({ id }) => id === given.get('items[0][id]'));
  if (subscription.status === 'canceled' || (method === 'POST' && !item)) throw new Refused(400, 'resource_missing');
  if (item) item.price.unit_amount = Number(given.get('items[0][price_data][unit_amount]'));
  else subscription.status = 'canceled';
  account.emit(item ? 'customer.subscription.updated' : 'customer.subscription.deleted', subscription);
}

/** Answers the part of Stripe's API that Ajour uses, and refuses the rest. */
export function answer(account: StandInAccount, request: ApiRequest): object {
  const { method, path, given } = request;
  if (path === 'account') return account.details;
  if (method === 'POST' && path === 'checkout/sessions') return createSession(account, request);
  if (method === 'POST' && path === 'products')
    return account.add<Of.Product>({ id: account.id('prod'), object: 'product', name: given.get('name') ?? '' });

  const [, resource = '', id, action] = /^((?:checkout\/)?\w+)(?:\/(\w+))?(?:\/(\w+))?$/.exec(path) ?? [];
  const kind = KINDS[resource];
  if (kind && !id && method === 'GET') return list(account, kind, request);
  const found = account.objects.get(id ?? '');
  if (!found || found.object !== kind) throw new Refused(404, 'resource_missing');
  if (found.object === 'checkout.session' && action === 'expire') found.status = 'expired';
  else if (found.object === 'subscription' && method !== 'GET') changeSubscription(account, found, request);
  else if (method !== 'GET') throw new Refused(404, 'resource_missing');
  return found;
}
