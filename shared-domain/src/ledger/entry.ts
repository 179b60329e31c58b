import * as z from 'zod';
import { because, field, type Problem, pageTotals } from '../api';
import type { IsoDate } from '../dates';
import { hasAtMostTwoDecimals, type Money, money } from '../money';

export const ENTRY_KINDS = ['payment', 'refund', 'work', 'opening'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const entryKind = z.enum(ENTRY_KINDS);
export const PAYMENT_METHODS = ['bank', 'vipps', 'card', 'cash', 'unknown'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export const paymentMethod = z.enum(PAYMENT_METHODS);

/** What the replies of both ledgers say of how an entry's money came. */
export const entryOrigin = {
  method: paymentMethod,
  /** The bank's line that the entry was booked from, or that confirmed it. */
  bankLineId: field.id.nullable(),
  countedBatchId: field.id.nullable(),
};

export const entryHours = z.number().gt(0).max(10_000).refine(hasAtMostTwoDecimals, because('tooManyDecimals'));

/** Cash is payments less refunds. Lists, exports and statements total it apart from the rest. */
export function isCash(kind: EntryKind): kind is 'payment' | 'refund' {
  return kind === 'payment' || kind === 'refund';
}

/** A refund is taken with either sign, and is stored negative. */
export function signedFor(kind: EntryKind, amount: Money): Money {
  return kind === 'refund' ? money(-Math.abs(amount)) : amount;
}

interface EntryFacts {
  kind?: EntryKind | undefined;
  amount: number;
  hours?: number | null | undefined;
}

/** The rules that hold for an entry of either ledger, whatever its date. */
export function entryProblems({ kind, amount, hours }: EntryFacts): Problem[] {
  const problems: Problem[] = [];
  if (amount < 0 && kind !== 'refund') problems.push({ code: 'negativeAmount', field: 'amount' });
  if (kind === 'work' && !hours) problems.push({ code: 'hoursNeeded', field: 'hours' });
  return problems;
}

export function checkEntry(entry: EntryFacts, context: z.RefinementCtx): void {
  for (const problem of entryProblems(entry))
    context.addIssue({ code: 'custom', ...because(problem.code, problem.field) });
}

export function futureDateProblems(dateField: string, date: IsoDate | null | undefined, today: IsoDate): Problem[] {
  return date && date > today ? [{ code: 'futureDate', field: dateField, params: { date } }] : [];
}

/** A description may pass the limit only by staying as it was imported. */
export function descriptionProblems(description: string | null | undefined, before: string | null): Problem[] {
  const max = field.DESCRIPTION_LENGTH;
  const isTooLong = (description?.length ?? 0) > max && description !== before;
  return isTooLong ? [{ code: 'tooManyCharacters', field: 'description', params: { max } }] : [];
}

/** Totals over every entry that a filter matches. Cash is payments less refunds. */
export const ledgerTotals = pageTotals.extend({
  sum: field.total,
  cash: field.total,
  /** The part of `cash` that is self-reported and not confirmed, which a giving statement totals apart. */
  unconfirmed: field.total,
  byKind: z.record(entryKind, field.total),
  /** The ledger's income without a member in the period, which is in none of the sums above. Null under any other filter. */
  otherIncome: field.total.nullable(),
});
export type LedgerTotals = z.input<typeof ledgerTotals>;
