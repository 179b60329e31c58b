import * as z from 'zod';
import { defineCall, field, noOutput, pageOf, pageTotals, paging } from '../api';
import { MAX_SHARES, namedShare, share } from '../ledger';
import { byId, treasury, treasuryReading } from './treasury';

export const paymentRule = z.object({
  id: field.id,
  /** Null for a rule that was made without an account. */
  accountId: field.id.nullable(),
  accountName: z.string().nullable(),
  payer: z.string().nullable(),
  /** Without dates and month names. It and the amount are null for a payer who was remembered by name alone. */
  message: z.string().nullable(),
  amount: field.total.nullable(),
  shares: z.array(namedShare),
  /** What the rule has booked. */
  bookedCount: z.int(),
  bookedAmount: field.total,
  version: z.int(),
});
export type PaymentRule = z.input<typeof paymentRule>;

export const listPaymentRules = defineCall({
  ...treasuryReading,
  method: 'GET',
  path: '/api/PaymentRules',
  summary: 'The rules that the caller may open, with what each has booked',
  input: paging.extend({ accountId: field.id.optional() }),
  reply: 'page',
  output: pageOf(paymentRule, pageTotals),
});

export const updatePaymentRule = defineCall({
  ...treasury,
  method: 'PUT',
  path: '/api/PaymentRules',
  summary: "Change a rule's message and shares. Its amount is their sum. What it has booked stays",
  input: byId.extend({
    message: field.text(field.IMPORTED_DESCRIPTION_LENGTH).optional(),
    shares: z.array(share).min(1).max(MAX_SHARES),
    version: field.version,
  }),
  output: noOutput,
});

export const deletePaymentRule = defineCall({
  ...treasury,
  method: 'DELETE',
  path: '/api/PaymentRules/{id}',
  summary: 'Remove a rule. What it has booked stays',
  input: byId,
  output: noOutput,
});
