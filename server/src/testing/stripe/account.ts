import type * as Of from './objects';

const MONTH_SECONDS = 30 * 86_400;
const DISPUTE_FEE = 20_000;

export interface AccountOptions {
  isLive?: boolean;
  currency?: string;
}

interface Paying {
  /** The name on the card. */
  name?: string;
  /** In place of what the session asks for. */
  amount?: number;
  currency?: string;
  /** As a bank debit, which `settle` ends. */
  isDelayed?: boolean;
}

let lastId = 0;

/** One Stripe account, and what payers, banks and Stripe itself can do to it. Amounts are in Stripe's units. */
export class StandInAccount {
  readonly key: string;
  readonly isLive: boolean;
  readonly currency: string;
  readonly details: Of.Account;
  readonly objects = new Map<string, Of.StripeObject>();
  /** Oldest first. A test delivers those that it likes. */
  readonly events: Of.Event[] = [];
  /** By transaction: the payout that took it. */
  readonly paidOut = new Map<string, string>();

  constructor(
    private readonly clock: () => Date,
    { isLive = true, currency = 'nok' }: AccountOptions,
  ) {
    this.isLive = isLive;
    this.currency = currency;
    this.key = this.id(isLive ? 'rk_live' : 'rk_test');
    this.details = { id: this.id('acct'), object: 'account', default_currency: currency, charges_enabled: true };
  }

  id(prefix: string): string {
    lastId += 1;
    return `${prefix}_StandIn${lastId}`;
  }

  private get now(): number {
    return Math.floor(this.clock().getTime() / 1000);
  }

  add<Made extends Of.StripeObject>(made: Made): Made {
    this.objects.set(made.id, made);
    return made;
  }

  get<Kind extends Of.StripeObject>(id: unknown): Kind {
    return this.objects.get(String(id)) as Kind;
  }

  all<Kind extends Of.StripeObject['object']>(kind: Kind): Extract<Of.StripeObject, { object: Kind }>[] {
    return [...this.objects.values()].filter(
      (one): one is Extract<Of.StripeObject, { object: Kind }> => one.object === kind,
    );
  }

  get balance(): number {
    return this.all('balance_transaction').reduce((total, { net }) => total + net, 0);
  }

  emit(type: Of.Event['type'], object: Of.StripeObject): void {
    const data = { object: structuredClone(object) };
    this.events.push({ id: this.id('evt'), object: 'event', type, livemode: this.isLive, created: this.now, data });
  }

  move(type: string, source: string | null, amount: number, more: Partial<Of.Transaction> = {}): Of.Transaction {
    const { fee = 0 } = more;
    return this.add<Of.Transaction>({
      id: this.id('txn'),
      object: 'balance_transaction',
      type,
      reporting_category: type,
      source,
      amount,
      fee,
      fee_details: [],
      net: amount - fee,
      currency: this.currency,
      exchange_rate: null,
      description: null,
      created: this.now,
      available_on: this.now,
      status: 'available',
      balance_type: 'payments',
      ...more,
    });
  }

  private intend(amount: number, currency = this.currency): Of.Intent {
    const id = this.id('pi');
    const state = { status: 'processing', latest_charge: null, last_payment_error: null } as const;
    return this.add<Of.Intent>({ id, object: 'payment_intent', amount, currency, ...state });
  }

  /** Stripe takes 2% and 200 units. */
  private capture(intent: Of.Intent, name: string | null = null): Of.Charge {
    const { amount, currency } = intent;
    const id = this.id('ch');
    const charge = this.add<Of.Charge>({
      id,
      object: 'charge',
      amount,
      currency,
      created: this.now,
      description: null,
      billing_details: { name, address: null, email: null, phone: null, tax_id: null },
      payment_intent: intent.id,
      balance_transaction: this.move('charge', id, amount, { fee: Math.round(amount * 0.02) + 200 }).id,
      failure_balance_transaction: null,
    });
    intent.status = 'succeeded';
    intent.latest_charge = id;
    this.emit('charge.succeeded', charge);
    return charge;
  }

  private decline(intent: Of.Intent): void {
    intent.status = 'requires_payment_method';
    intent.last_payment_error = { type: 'card_error' };
  }

  private sessionAt(url: string): Of.Session {
    return this.get(url.split('/').at(-1));
  }

  /** The payer goes through the checkout at this address. */
  pay(url: string, { name, amount, currency, isDelayed }: Paying = {}): Of.Session {
    const session = this.sessionAt(url);
    const units = amount ?? session.amount_total ?? 0;
    if (session.mode === 'subscription') {
      session.subscription = this.subscribe(units).id;
      this.renew(session.subscription);
    } else {
      const intent = this.intend(units, currency);
      session.payment_intent = intent.id;
      if (!isDelayed) this.capture(intent, name);
    }
    session.status = 'complete';
    session.payment_status = isDelayed ? 'unpaid' : 'paid';
    session.url = null;
    this.emit('checkout.session.completed', session);
    return session;
  }

  settle(url: string, isPaid: boolean): void {
    const session = this.sessionAt(url);
    const intent = this.get<Of.Intent>(session.payment_intent);
    if (isPaid) {
      this.capture(intent);
      session.payment_status = 'paid';
    } else this.decline(intent);
    this.emit(`checkout.session.async_payment_${isPaid ? 'succeeded' : 'failed'}`, session);
  }

  /** As through a payment link that was made in Stripe's dashboard. */
  payOutside(amount: number, name?: string): Of.Charge {
    return this.capture(this.intend(amount), name);
  }

  private subscribe(amount: number): Of.Subscription {
    const item: Of.Item = {
      id: this.id('si'),
      object: 'subscription_item',
      quantity: 1,
      current_period_end: this.now,
      price: { id: this.id('price'), object: 'price', unit_amount: amount },
    };
    return this.add<Of.Subscription>({
      id: this.id('sub'),
      object: 'subscription',
      status: 'active',
      currency: this.currency,
      latest_invoice: null,
      items: { object: 'list', data: [item], has_more: false, url: '/v1/subscription_items' },
    });
  }

  /** A subscription's next month. `byHand` is an invoice that someone marks as paid in the dashboard. */
  renew(id: string, outcome: 'paid' | 'failed' | 'byHand' = 'paid'): void {
    const subscription = this.get<Of.Subscription>(id);
    const [item] = subscription.items.data as [Of.Item];
    const isFailed = outcome === 'failed';
    const invoice = this.add<Of.Invoice>({
      id: this.id('in'),
      object: 'invoice',
      status: isFailed ? 'open' : 'paid',
      parent: {
        type: 'subscription_details',
        quote_details: null,
        subscription_details: { subscription: id, metadata: null },
      },
    });
    item.current_period_end += MONTH_SECONDS;
    subscription.latest_invoice = invoice.id;
    subscription.status = isFailed ? 'past_due' : 'active';
    if (outcome !== 'byHand') {
      const intent = this.intend(item.price.unit_amount ?? 0);
      const payment = { type: 'payment_intent', payment_intent: intent.id };
      this.add<Of.InvoicePayment>({ id: this.id('inpay'), object: 'invoice_payment', invoice: invoice.id, payment });
      if (isFailed) this.decline(intent);
      else this.capture(intent);
    }
    this.emit(isFailed ? 'invoice.payment_failed' : 'invoice.paid', invoice);
    this.emit('customer.subscription.updated', subscription);
  }

  refund({ id: charge, currency }: Of.Charge, amount: number): Of.Refund {
    const id = this.id('re');
    const balance_transaction = this.move('refund', id, -amount).id;
    const made: Of.Refund = {
      id,
      object: 'refund',
      amount,
      currency,
      status: 'succeeded',
      charge,
      balance_transaction,
    };
    this.emit('refund.created', this.add(made));
    return made;
  }

  failRefund(refund: Of.Refund): void {
    refund.status = 'failed';
    refund.failure_balance_transaction = this.move('refund_failure', refund.id, refund.amount).id;
    this.emit('refund.failed', refund);
  }

  dispute({ id: charge, amount }: Of.Charge): Of.Dispute {
    const id = this.id('du');
    const withdrawal = this.move('adjustment', id, -amount, { fee: DISPUTE_FEE, reporting_category: 'dispute' });
    const balance_transactions = [withdrawal];
    const made: Of.Dispute = { id, object: 'dispute', amount, status: 'needs_response', charge, balance_transactions };
    this.emit('charge.dispute.funds_withdrawn', this.add(made));
    return made;
  }

  win(dispute: Of.Dispute): void {
    const returned = { fee: -DISPUTE_FEE, reporting_category: 'dispute_reversal' };
    dispute.status = 'won';
    dispute.balance_transactions.push(this.move('adjustment', dispute.id, dispute.amount, returned));
    this.emit('charge.dispute.funds_reinstated', dispute);
  }

  /** Pays out what has not been paid out, but for the latest `leaving` transactions, which are not yet available. */
  payOut(leaving = 0): Of.Payout | undefined {
    const open = this.all('balance_transaction').filter(({ id }) => !this.paidOut.has(id));
    const taken = open.slice(0, Math.max(0, open.length - leaving));
    const amount = taken.reduce((total, { net }) => total + net, 0);
    if (amount <= 0) return undefined;
    const id = this.id('po');
    const own = this.move('payout', id, -amount);
    for (const transaction of [...taken, own]) this.paidOut.set(transaction.id, id);
    const payout = this.add<Of.Payout>({
      id,
      object: 'payout',
      amount,
      status: 'paid',
      reconciliation_status: 'completed',
      balance_transaction: own.id,
      failure_balance_transaction: null,
    });
    this.emit('payout.reconciliation_completed', payout);
    return payout;
  }

  failPayout(payout: Of.Payout): void {
    payout.status = 'failed';
    payout.failure_balance_transaction = this.move('payout_failure', payout.id, payout.amount).id;
    this.emit('payout.failed', payout);
  }
}
