import { addDays, daysBetween, type IsoDate } from '@ajour/shared-domain/dates';
import type { Context } from '../calls/context';
import { isAmong } from '../database/dialect';
import type { Db } from '../database/tables';
import { type EntryTable, LEDGERS } from '../ledger/ledgers';
import type { LinePayment, Payment } from './destination';
import { settleUnseen } from './hidden-ledger';

/** How far a hand-entered payment's date may be from the bank's. */
const DAYS_APART = 3;

export interface HandEntered {
  table: EntryTable;
  id: number;
  date: IsoDate;
}

/** Pairs payments with unconfirmed hand-entered ones of the same person and amount, in either ledger. */
export async function findHandEntered<Paid extends Payment>(
  db: Db,
  teamId: number,
  payments: readonly Paid[],
): Promise<Map<Paid, HandEntered>> {
  const pairs = new Map<Paid, HandEntered>();
  const dates = [...new Set(payments.map(({ date }) => date))].sort();
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return pairs;

  const amounts = new Set(payments.map(({ amount }) => amount));
  const open = new Map<string, HandEntered[]>();
  for (const { entries: table } of LEDGERS) {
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
  return LEDGERS.some(({ entries, permission }) => entries === table && ctx.can(permission, teamId));
}

/** Marks the lines that were entered by hand as duplicates, and returns those entries. */
export async function settleHandEntered(
  ctx: Context,
  teamId: number,
  payments: readonly LinePayment[],
): Promise<HandEntered[]> {
  const pairs = await findHandEntered(ctx.db, teamId, payments);
  for (const [{ line }, entry] of pairs) {
    if (seesEntry(ctx, teamId, entry)) line.settle('duplicate', 'enteredByHand', { date: entry.date });
    else settleUnseen(line);
  }
  return [...pairs.values()];
}

/** Null takes the confirmation back. */
export async function confirmEntries(
  db: Db,
  confirmed: readonly HandEntered[],
  importId: number | null,
): Promise<void> {
  for (const { entries } of LEDGERS) {
    const ids = confirmed.filter(({ table }) => table === entries).map(({ id }) => id);
    await db
      .updateTable(entries)
      .set({ confirmedByImportId: importId })
      .where(isAmong(db, 'id', ids))
      .execute();
  }
}
