import { daysBetween, type IsoDate } from '@ajour/shared-domain/dates';
import { type Money, money, sum, ZERO } from '@ajour/shared-domain/money';
import { type Db, sumOf } from '#platform/database';
import { groupBy } from '#platform/lists';
import { amountOf } from '../bookings/bookings';
import type { StoredLine } from '../lines/lines';

/** How long a payout may take to reach the bank. */
export const DAYS_UNDER_WAY = 7;

export type Moved = Pick<StoredLine, 'id' | 'date' | 'amount' | 'nature' | 'fee'>;

export interface Unexplained {
  lineId: number;
  date: IsoDate;
  amount: Money;
  difference: Money;
}

/** On a provider's account, a payout is what came in since the one before it, less refunds and fees. */
export function unexplainedAtProvider(lines: readonly Moved[]): Unexplained[] {
  const found: Unexplained[] = [];
  let since: Moved[] = [];
  for (const [, day] of [...groupBy(lines, ({ date }) => date)].sort(([one], [other]) => one.localeCompare(other))) {
    since = since.concat(day);
    const payout = day.findLast(({ nature }) => nature === 'payout');
    if (!payout) continue;
    // A report gives its fees as lines, beside each payment, or both.
    const fees = since.some(({ nature }) => nature === 'fee')
      ? ZERO
      : sum(since.map(({ fee }) => money(-Math.abs(fee ?? 0))));
    const difference = sum([amountOf(since), fees]);
    if (difference !== 0) found.push({ lineId: payout.id, date: payout.date, amount: payout.amount, difference });
    since = [];
  }
  return found;
}

/** A provider that feeds its account says which lines each payout took. Those and the payout add up to nothing. */
export function unexplainedInFeed(db: Db, accountId: number): Promise<Unexplained[]> {
  const taken = db
    .selectFrom('bankLines')
    .select(['payoutId', sumOf('amount').as('difference')])
    .where('accountId', '=', accountId)
    .groupBy('payoutId');
  return db
    .selectFrom('bankLines')
    .innerJoin(taken.as('taken'), 'taken.payoutId', 'sourceId')
    .select(['id as lineId', 'date', 'amount', 'difference'])
    .where('accountId', '=', accountId)
    .where('difference', '<>', ZERO)
    .orderBy('date')
    .execute();
}

/** At the bank, a payout is one that a provider's account sent a few days before. */
export function unexplainedAtBank(received: readonly Moved[], sent: readonly Moved[]): Unexplained[] {
  const open = [...sent];
  return received.flatMap(({ id, date, amount, nature }) => {
    if (nature !== 'payout') return [];
    const at = open.findIndex(
      (payout) => payout.amount === -amount && Math.abs(daysBetween(payout.date, date)) <= DAYS_UNDER_WAY,
    );
    if (at >= 0) open.splice(at, 1);
    return at >= 0 ? [] : [{ lineId: id, date, amount, difference: amount }];
  });
}
