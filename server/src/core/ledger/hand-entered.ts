import { addDays, daysBetween, type IsoDate } from '@ajour/shared-domain/dates';
import type { LedgerName, PaymentMethod } from '@ajour/shared-domain/ledger';
import type { Money } from '@ajour/shared-domain/money';
import { audit, type Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import { groupBy } from '#platform/lists';
import { allLedgers, ledgerNamed } from './ledger';

/** How far a hand-entered payment's date may be from the bank's. */
export const DAYS_APART = 3;

/** An entry from before there was a method may say in its description that it was cash. */
const SAYS_CASH = /\b(cash|kontant\w*|gotowk\w*|bar|barspende|bargeld|contant\w*|efectivo)\b/;

export interface HandEntered {
  ledger: LedgerName;
  id: number;
  personId: number;
  date: IsoDate;
}

interface Paid {
  ledger: LedgerName;
  clubId: number | null;
  personId: number | null;
  date: IsoDate;
  amount: Money;
}

const keyOf = ({ ledger, clubId, personId, amount }: Paid): string => `${ledger} ${clubId} ${personId} ${amount}`;

async function openEntries(ctx: Context, teamId: number, payments: readonly Paid[]): Promise<(Paid & HandEntered)[]> {
  const dates = [...new Set(payments.map(({ date }) => date))].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  const open: (Paid & HandEntered)[] = [];
  if (!first || !last) return open;
  for (const ledger of allLedgers(ctx)) {
    const rows = await ledger
      .entries(ctx.db)
      .select(['id', 'clubId', 'personId', 'amount', 'date', 'method', 'searchText'])
      .where('importId', 'is', null)
      .where('confirmedByImportId', 'is', null)
      .where('bankLineId', 'is', null)
      .where('teamId', '=', teamId)
      .where('kind', 'in', ['payment', 'refund'])
      .where('method', '<>', 'cash')
      .where('countedBatchId', 'is', null)
      .where((where) => where.between('date', addDays(first, -DAYS_APART), addDays(last, DAYS_APART)))
      .where(isAmong(ctx.db, 'amount', new Set(payments.map(({ amount }) => amount))))
      .orderBy('id')
      .execute();
    for (const row of rows)
      if (row.method !== 'unknown' || !SAYS_CASH.test(row.searchText)) open.push({ ...row, ledger: ledger.name });
  }
  return open;
}

/** Pairs payments with the unconfirmed hand entries of the same person and amount, each in its own ledger. Cash never pairs. */
export async function findHandEntered<Payment extends Paid>(
  ctx: Context,
  teamId: number,
  payments: readonly Payment[],
): Promise<Map<Payment, HandEntered>> {
  const open = groupBy(await openEntries(ctx, teamId, payments), keyOf);
  const candidates = open.size > 0 ? payments.filter((payment) => open.has(keyOf(payment))) : [];
  const pairs = new Map<Payment, HandEntered>();
  // The nearest dates pair up first, and each entry is confirmed once.
  for (let distance = 0; distance <= DAYS_APART; distance += 1) {
    for (const payment of candidates) {
      const entries = (!pairs.has(payment) && open.get(keyOf(payment))) || [];
      const at = entries.findIndex(({ date }) => Math.abs(daysBetween(date, payment.date)) === distance);
      if (at >= 0) pairs.set(payment, entries.splice(at, 1)[0] as HandEntered);
    }
  }
  return pairs;
}

/** The version stays, since a confirmation is no edit. */
export async function confirmEntry(
  ctx: Context,
  teamId: number,
  { ledger, id, personId }: HandEntered,
  by: { confirmedByImportId: number; bankLineId?: number; method?: PaymentMethod },
): Promise<void> {
  const { entryTable, permission } = ledgerNamed(ctx, ledger);
  await ctx.db.updateTable(entryTable).set(by).where('id', '=', id).execute();
  await audit(ctx, { record: entryTable, recordId: id, action: 'confirm', visibleTo: permission, teamId, personId });
}
