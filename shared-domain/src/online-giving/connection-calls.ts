import * as z from 'zod';
import { because, defineCall, field, noOutput } from '../api';
import { accountFields } from '../banking/account-calls';
import { treasury, treasuryReading } from '../banking/treasury';
import { onlinePayment } from './payment-calls';

/** Why Ajour could not do something at Stripe. Each is a problem's code. */
export const STRIPE_FAULTS = [
  'stripeOff',
  'stripeDown',
  'stripeRefused',
  'stripeKeyLost',
  'stripeKeyRefused',
  'stripeKeyLacks',
  'stripeDisconnected',
] as const;
export type StripeFault = (typeof STRIPE_FAULTS)[number];

const key = field
  .text(300)
  .refine((value) => /^rk_(live|test)_\w+$/.test(value), because('stripeKeyNotRestricted'))
  .meta({ examples: ['rk_test_example'] });
const webhookSecret = field
  .text(300)
  .refine((value) => /^(whsec_\S+)?$/.test(value), because('stripeSecretMalformed'))
  .meta({ examples: ['whsec_example'] });

const ofAccount = z.object({ accountId: field.id });
const connecting = { ...treasury, access: ['team.oversee'] } as const;

export const stripeConnection = z.object({
  accountId: field.id,
  stripeAccountId: z.string(),
  isLive: field.flag,
  isConnected: z.boolean(),
  hasWebhookSecret: z.boolean(),
  webhookUrl: z.string(),
  lastEventAt: z.string().nullable(),
  /** When Ajour last had all that Stripe has. */
  checkedAt: z.string().nullable(),
  /** What kept the last check from finishing. */
  fault: z.enum(STRIPE_FAULTS).nullable(),
  /** The monthly payments that run. In test mode, the latest test payments too. */
  payments: z.array(onlinePayment),
  givingPages: z.array(z.object({ id: field.id, fundId: field.id, fundName: z.string(), url: z.string() })),
});
export type StripeConnection = z.input<typeof stripeConnection>;

export const connectStripe = defineCall({
  ...connecting,
  method: 'POST',
  path: '/api/Stripe',
  summary: 'Add an account that takes payments through Stripe. The key is stored encrypted, and never shown again',
  input: accountFields
    .pick({ name: true, servesChurch: true, clubIds: true })
    .partial({ servesChurch: true, clubIds: true })
    .extend({ key }),
  output: stripeConnection,
});

export const getStripeConnection = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/Stripe/{accountId}',
  summary: "An account's connection to Stripe, or null if it has none",
  input: ofAccount,
  output: stripeConnection.nullable(),
});

export const changeStripeKeys = defineCall({
  ...connecting,
  method: 'PUT',
  path: '/api/Stripe/{accountId}',
  summary: "Give an account a new key, or its webhook's signing secret. What is left out or empty stays",
  input: ofAccount.extend({ key: key.or(z.literal('')).optional(), webhookSecret: webhookSecret.optional() }),
  output: stripeConnection,
});

export const disconnectStripe = defineCall({
  ...connecting,
  method: 'DELETE',
  path: '/api/Stripe/{accountId}',
  summary: "Forget an account's key. Its lines stay",
  input: ofAccount,
  output: noOutput,
});

export const checkStripe = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/Stripe/{accountId}/Check',
  summary: 'Fetch what has happened at Stripe since the last check',
  input: ofAccount,
  output: stripeConnection,
});

export const endMonthlyPayment = defineCall({
  ...treasury,
  method: 'POST',
  path: '/api/Stripe/{accountId}/Monthly/{id}/Stop',
  summary: "Stop a member's monthly payment for them",
  input: ofAccount.extend({ id: field.id }),
  output: onlinePayment,
});

export const createGivingPage = defineCall({
  ...treasury,
  access: ['church.manage'],
  method: 'POST',
  path: '/api/Stripe/{accountId}/GivingPages',
  summary: 'Open a page on which anyone can give to a fund, without signing in',
  input: ofAccount.extend({ fundId: field.id }),
  output: z.object({ id: field.id, url: z.string() }),
});

export const deleteGivingPage = defineCall({
  ...treasury,
  access: ['church.manage'],
  method: 'DELETE',
  path: '/api/Stripe/{accountId}/GivingPages/{id}',
  summary: 'Close a giving page. Its link and QR code stop working',
  input: ofAccount.extend({ id: field.id }),
  output: noOutput,
});

export const receiveStripeEvent = defineCall({
  api: 'admin',
  access: 'public',
  modules: 'all',
  method: 'POST',
  path: '/api/Stripe/{accountId}/Webhook',
  summary:
    "Stripe's event, signed in the Stripe-Signature header at most five minutes ago. Ajour fetches the object that it names",
  input: ofAccount.extend({
    livemode: z.boolean(),
    data: z.object({ object: z.object({ object: z.string(), id: z.string().optional() }) }),
  }),
  output: noOutput,
});
