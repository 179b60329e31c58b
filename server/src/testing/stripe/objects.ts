import type Stripe from 'stripe';

// What the stand-in says of each object. The compiler checks every field against the SDK's own types.

type Of<Whole extends { id: string; object: string }, Field extends keyof Whole> = Pick<Whole, 'id' | 'object' | Field>;

export type Account = Of<Stripe.Account, 'default_currency' | 'charges_enabled'>;
export type Transaction = Stripe.BalanceTransaction;
export type Product = Of<Stripe.Product, 'name'>;
export type Session = Of<
  Stripe.Checkout.Session,
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'amount_total'
  | 'currency'
  | 'locale'
  | 'url'
  | 'success_url'
  | 'cancel_url'
  | 'payment_intent'
  | 'subscription'
>;
export type Intent = Of<
  Stripe.PaymentIntent,
  'amount' | 'currency' | 'status' | 'latest_charge' | 'last_payment_error'
>;
export type Charge = Of<
  Stripe.Charge,
  | 'amount'
  | 'currency'
  | 'created'
  | 'description'
  | 'billing_details'
  | 'payment_intent'
  | 'balance_transaction'
  | 'failure_balance_transaction'
>;
export type Refund = Of<
  Stripe.Refund,
  'amount' | 'currency' | 'status' | 'charge' | 'balance_transaction' | 'failure_balance_transaction'
>;
export type Dispute = Of<Stripe.Dispute, 'amount' | 'status' | 'charge' | 'balance_transactions'>;
export type Payout = Of<
  Stripe.Payout,
  'amount' | 'status' | 'reconciliation_status' | 'balance_transaction' | 'failure_balance_transaction'
>;
export type Item = Of<Stripe.SubscriptionItem, 'quantity' | 'current_period_end'> & {
  price: Of<Stripe.Price, 'unit_amount'>;
};
export type Subscription = Of<Stripe.Subscription, 'status' | 'currency' | 'latest_invoice'> & {
  items: Stripe.ApiList<Item>;
};
export type Invoice = Of<Stripe.Invoice, 'status' | 'parent'>;
export type InvoicePayment = Of<Stripe.InvoicePayment, 'invoice' | 'payment'>;

export type StripeObject =
  | Transaction
  | Product
  | Session
  | Intent
  | Charge
  | Refund
  | Dispute
  | Payout
  | Subscription
  | Invoice
  | InvoicePayment;

export type Event = Of<Stripe.Event, 'type' | 'livemode' | 'created'> & { data: { object: StripeObject } };
