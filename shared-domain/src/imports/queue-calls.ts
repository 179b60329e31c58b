import * as z from 'zod';
import { defineCall, field, noInput, noOutput, type Problem, pageOf, pageTotals, paging } from '../api';
import { ledgerName, MAX_SHARES } from '../ledger';
import { type Money, money, sum, toAmount } from '../money';
import { suggestion } from './suggestion';

export const QUEUE_STATUSES = ['waiting', 'assigned', 'dismissed'] as const;
export type QueueStatus = (typeof QUEUE_STATUSES)[number];

/** Views of the bank's lines and the rules, for programs that know nothing of accounts. */
const queue = { api: 'admin', access: ['payments.match'], modules: ['mfe-admin', 'mfe-treasury'] } as const;
const reading = { ...queue, access: ['payments.read'] } as const;
const byId = z.object({ id: field.id });

const unmatchedPayment = z.object({
  id: field.id,
  importId: field.id,
  fileName: z.string(),
  line: z.int(),
  ledger: ledgerName,
  clubName: z.string().nullable(),
  date: z.string(),
  /** Negative for a refund. */
  amount: field.total,
  payer: z.string().nullable(),
  description: z.string().nullable(),
  reference: z.string().nullable(),
  status: z.enum(QUEUE_STATUSES),
  /** What was booked from it, in the ledgers that the caller sees. */
  bookings: z.array(z.object({ displayName: z.string(), amount: field.total })),
});

export const listUnmatchedPayments = defineCall({
  ...reading,
  method: 'GET',
  path: '/api/UnmatchedPayments',
  summary: "The current team's unmatched payments: those that wait, unless another status is given",
  input: paging.extend({ status: z.enum(QUEUE_STATUSES).optional() }),
  reply: 'page',
  output: pageOf(unmatchedPayment, pageTotals.extend({ sum: field.total })),
});

export const countUnmatchedPayments = defineCall({
  ...reading,
  method: 'GET',
  path: '/api/UnmatchedPayments/Count',
  summary: 'How many payments wait in the current team',
  input: noInput,
  output: z.int(),
});

/** `clubId` and `clubName` are null in the church ledger. */
export const placedSuggestion = suggestion.extend({
  ledger: ledgerName,
  clubId: field.id.nullable(),
  clubName: z.string().nullable(),
});
export type PlacedSuggestion = z.input<typeof placedSuggestion>;

export const listPaymentSuggestions = defineCall({
  ...queue,
  method: 'GET',
  path: '/api/UnmatchedPayments/{id}/Suggestions',
  summary: 'Whom a payment may be for, the likeliest first',
  input: byId,
  output: z.array(placedSuggestion),
});

const assignedShare = z.object({
  personId: field.id,
  /** Without a sign, also for a refund. */
  amount: field.positiveAmount,
  ledger: ledgerName,
  /** In the club ledger, the person's own club unless another is given. */
  clubId: field.id.nullish(),
});

export const assignUnmatchedPayment = defineCall({
  ...queue,
  method: 'POST',
  path: '/api/UnmatchedPayments/{id}/Assign',
  summary: 'Book a waiting payment for one person, or split it between several',
  input: byId.extend({
    shares: z.array(assignedShare).min(1).max(MAX_SHARES),
    remember: z.boolean().optional(),
    /** Books a share although the same payment was entered by hand, which it would otherwise confirm. */
    bookAnyway: z.boolean().optional(),
  }),
  output: noOutput,
});

export function splitProblems(payment: Money, shares: readonly Money[]): Problem[] {
  const [amount, total] = [money(Math.abs(payment)), sum(shares)];
  if (total === amount) return [];
  return [{ code: 'splitDoesNotAddUp', params: { amount: toAmount(amount), total: toAmount(total) } }];
}

export const dismissUnmatchedPayment = defineCall({
  ...queue,
  method: 'POST',
  path: '/api/UnmatchedPayments/{id}/Dismiss',
  summary: 'Take a payment out of the queue without booking it',
  input: byId,
  output: noOutput,
});

export const restoreUnmatchedPayment = defineCall({
  ...queue,
  method: 'POST',
  path: '/api/UnmatchedPayments/{id}/Restore',
  summary: 'Put a dismissed or assigned payment back in the queue, and remove what was booked from it',
  input: byId,
  output: noOutput,
});

const rememberedPayer = z.object({
  id: field.id,
  payer: z.string(),
  ledger: ledgerName,
  personId: field.id,
  displayName: z.string(),
  externalId: z.string().nullable(),
});

export const listRememberedPayers = defineCall({
  ...reading,
  method: 'GET',
  path: '/api/RememberedPayers',
  summary: 'The payers whose payments are matched by an earlier choice',
  input: paging,
  reply: 'page',
  output: pageOf(rememberedPayer, pageTotals),
});

export const forgetPayer = defineCall({
  ...queue,
  method: 'DELETE',
  path: '/api/RememberedPayers/{id}',
  summary: 'Forget a payer. What is booked stays',
  input: byId,
  output: noOutput,
});
