import { addDays, daysBetween, type IsoDate } from '@ajour/shared-domain/dates';
import { allLedgers, type EntryTable } from '#core/ledger';
import type { Context } from '#platform/calls';
import { isAmong } from '#platform/database';
import type { LinePayment, Payment } from './destination';
import { markHiddenDuplicate } from './hidden-ledger';

/** How far a hand-entered payment's date may be from the bank's. */
const DAYS_APART = 3;

export interface HandEntered {
  table: EntryTable;
  id: number;
  date: IsoDate;
}

/** Pairs payments with unconfirmed hand-entered ones of the same person and amount, in either ledger. */
export async function findHandEntered<Paid extends Payment>(
  ctx: Context,
  teamId: number,
  payments: readonly Paid[],
): Promise<Map<Paid, HandEntered>> {
  const { db } = ctx;
  const pairs = new Map<Paid, HandEntered>();
  const dates = [...new Set(payments.map(({ date }) => date))].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return pairs;

  const amounts = new Set(payments.map(({ amount }) => amount));
  const open = new Map<string, HandEntered[]>();
  for (const { entryTable: table } of allLedgers(ctx)) {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'personId', 'amount', 'date'])
      .where('importId', 'is', null)
      .where('confirmedByImportId', 'is', null)
      .where('teamId', '=', teamId)
      .where('kind', 'in', ['payment', 'refund'])
      .where((where) => where.between('date', addDays(first, -DAYS_APART), addDays(last, DAYS_APART)))
      .where(isAmong(db, 'amount', amounts))
      .orderBy('id')
      .execute();
    for (const { personId, amount, id, date } of rows) {
      const key = `${personId} ${amount}`;
      open.get(key)?.push({ table, id, date }) ?? open.set(key, [{ table, id, date }]);
    }
  }

  // The nearest dates pair up first, and each entry is confirmed once.
  const candidates = payments.filter(({ person, amount }) => open.has(`${person.id} ${amount}`));
  for (let distance = 0; distance <= DAYS_APART; distance += 1) {
    for (const payment of candidates) {
      const entries = (!pairs.has(payment) && open.get(`${payment.person.id} ${payment.amount}`)) || [];
      const entry = entries.find((candidate) => Math.abs(daysBetween(candidate.date, payment.date)) === distance);
      if (!entry) continue;
      entries.splice(entries.indexOf(entry), 1);
      pairs.set(payment, entry);
    }
  }
  return pairs;
}

export function seesEntry(ctx: Context, teamId: number, { table }: HandEntered): boolean {
  return allLedgers(ctx).some(({ entryTable, permission }) => entryTable === table && ctx.can(permission, teamId));
}

/** Marks the lines that were entered by hand as duplicates, and returns those entries. */
export async function markHandEntered(
  ctx: Context,
  teamId: number,
  payments: readonly LinePayment[],
): Promise<HandEntered[]> {
  const pairs = await findHandEntered(ctx, teamId, payments);
  for (const [{ line }, entry] of pairs) {
    if (seesEntry(ctx, teamId, entry)) line.leaveUnbooked('duplicate', 'enteredByHand', { date: entry.date });
    else markHiddenDuplicate(line);
  }
  return [...pairs.values()];
}

/** Null takes the confirmation back. */
export async function confirmEntries(
  ctx: Context,
  confirmed: readonly HandEntered[],
  importId: number | null,
): Promise<void> {
  const { db } = ctx;
  for (const { entryTable: entries } of allLedgers(ctx)) {
    const ids = confirmed.filter(({ table }) => table === entries).map(({ id }) => id);
    await db
      .updateTable(entries)
      .set({ confirmedByImportId: importId })
      .where(isAmong(db, 'id', ids))
      .execute();
  }
}
