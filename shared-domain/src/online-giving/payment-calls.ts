import * as z from 'zod';
import { defineCall, field, noInput } from '../api';
import { ledgerName } from '../ledger';
import { ownScope, whose } from '../self-service/own-scope';

/**
 * Every checkout begins as `open`, and is `pending` while a bank takes its time. A single payment ends as `paid`,
 * `failed` or `expired`. A monthly one is `running`, or `overdue` after a failed payment, until it has `ended`.
 */
export const ONLINE_STATES = ['open', 'pending', 'paid', 'failed', 'expired', 'running', 'overdue', 'ended'] as const;
export type OnlineState = (typeof ONLINE_STATES)[number];

export const onlinePayment = z.object({
  id: field.id,
  /** Null for a gift from a giving page. */
  personId: field.id.nullable(),
  displayName: z.string().nullable(),
  ledger: ledgerName,
  /** The name of the fund, the club or the church. */
  purpose: z.string(),
  amount: field.total,
  isMonthly: field.flag,
  isTest: z.boolean(),
  state: z.enum(ONLINE_STATES),
  nextDate: z.string().nullable(),
  /** The last day of the target that a monthly payment ends with. */
  endDate: z.string().nullable(),
  /** It is to end, and Stripe has not been told yet. */
  isStopping: field.flag,
  createdAt: z.string(),
});
export type OnlinePayment = z.input<typeof onlinePayment>;

export const getOnlineOffer = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/OnlineOffer',
  summary: 'How the caller can pay online into one ledger, or null if they cannot',
  input: whose.extend({ ledger: ledgerName }),
  output: z
    .object({
      isTest: z.boolean(),
      mayPayMonthly: z.boolean(),
      /** The last day of the person's target there, if they have one. */
      targetEndDate: z.string().nullable(),
    })
    .nullable(),
});
export type OnlineOffer = NonNullable<z.input<typeof getOnlineOffer.output>>;

export const startOnlinePayment = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Me/OnlinePayments',
  summary: "Start a single or monthly payment, and get the address of Stripe's page for it",
  input: whose.extend({
    ledger: ledgerName,
    fundId: field.id.nullish(),
    amount: field.positiveAmount,
    isMonthly: z.boolean().optional(),
    endsWithTarget: z.boolean().optional().meta({ description: 'For a monthly payment. True unless it is given' }),
  }),
  output: z.object({ id: field.id, url: z.string() }),
});

export const listMonthlyPayments = defineCall({
  ...ownScope,
  method: 'GET',
  path: '/api/Me/OnlinePayments/Monthly',
  summary: 'The monthly payments that the caller pays',
  input: noInput,
  output: z.array(onlinePayment),
});

const byId = z.object({ id: field.id });

export const checkOnlinePayment = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Me/OnlinePayments/{id}/Check',
  summary: "Ask Stripe what became of one of the caller's payments, and book it if it is paid",
  input: byId,
  output: onlinePayment,
});

export const changeMonthlyPayment = defineCall({
  ...ownScope,
  method: 'PUT',
  path: '/api/Me/OnlinePayments/{id}',
  summary: "Change a monthly payment's amount from its next month on, or whether it ends with the target",
  input: byId.extend({ amount: field.positiveAmount, endsWithTarget: z.boolean().optional() }),
  output: onlinePayment,
});

export const stopMonthlyPayment = defineCall({
  ...ownScope,
  method: 'POST',
  path: '/api/Me/OnlinePayments/{id}/Stop',
  summary: 'Stop a monthly payment. If Stripe cannot be reached, Ajour keeps trying',
  input: byId,
  output: onlinePayment,
});
