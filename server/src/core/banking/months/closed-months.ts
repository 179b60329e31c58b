import type { IsoDate } from '@ajour/shared-domain/dates';
import { type Db, isAmong, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';

type Dated = Pick<Row<'bankLines'>, 'accountId' | 'date'>;

export const monthOf = (date: IsoDate): string => date.slice(0, 7);

/** Reads these accounts' closed months once, and returns the function that finds a line's among them. */
export async function closedMonthFinder(
  db: Db,
  accountIds: Iterable<number | null>,
): Promise<(line: Dated) => Row<'closedMonths'> | undefined> {
  const named = [...new Set(accountIds)].filter((id) => id !== null);
  const rows = await db
    .selectFrom('closedMonths')
    .selectAll()
    .where(isAmong(db, 'accountId', named))
    .execute();
  const closed = new Map(rows.map((row) => [`${row.accountId} ${row.month}`, row]));
  return ({ accountId, date }) => closed.get(`${accountId} ${monthOf(date)}`);
}

/** Refuses a change to lines, or to their bookings, in a closed month. Call it under the team's lock. */
export async function assertMonthsOpen(db: Db, lines: readonly Dated[]): Promise<void> {
  const closingOf = await closedMonthFinder(
    db,
    lines.map(({ accountId }) => accountId),
  );
  const [month] = lines.flatMap((line) => closingOf(line)?.month ?? []);
  if (month) throw conflict({ code: 'monthClosed', params: { month } });
}

/** By account id, for those of the accounts that have closed any month. */
export async function lastClosedMonths(db: Db, accountIds: readonly number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('closedMonths')
    .select(({ fn }) => ['accountId', fn.max('month').as('month')])
    .where(isAmong(db, 'accountId', accountIds))
    .groupBy('accountId')
    .execute();
  return new Map(rows.map(({ accountId, month }) => [accountId, month]));
}
