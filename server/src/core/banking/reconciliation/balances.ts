import type { IsoDate, Period } from '@ajour/shared-domain/dates';
import { type Money, money, subtract, sum, ZERO } from '@ajour/shared-domain/money';
import { groupBy } from '#platform/lists';
import { amountOf } from '../bookings/bookings';
import type { LineFacts } from '../sources/source';

type Balanced = Pick<LineFacts, 'date' | 'amount' | 'balance'>;

/** A stretch over which the bank's balance moved by more or less than the lines. */
export interface BalanceGap extends Period {
  /** What is missing from the lines. */
  difference: Money;
}

/** What is left of the values once those that the others have too are taken out, N for N. */
function without(values: readonly number[], others: readonly number[]): number[] {
  const counts = new Map<number, number>();
  for (const value of others) counts.set(value, (counts.get(value) ?? 0) + 1);
  return values.filter((value) => (counts.set(value, (counts.get(value) ?? 0) - 1).get(value) ?? 0) < 0);
}

interface Day {
  date: IsoDate;
  total: Money;
  /** Undefined unless each of the day's lines has a balance and they form one chain. Files order a day's lines either way. */
  opening: Money | undefined;
  isBroken: boolean;
}

function daysOf(lines: readonly Balanced[]): Day[] {
  return [...groupBy(lines, ({ date }) => date)]
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([date, own]) => {
      const after = own.flatMap(({ balance }) => balance ?? []);
      const starts =
        after.length < own.length
          ? []
          : without(
              own.map(({ balance, amount }) => (balance ?? 0) - amount),
              after,
            );
      return {
        date,
        total: amountOf(own),
        opening: starts.length === 1 ? money(starts[0] ?? 0) : undefined,
        isBroken: starts.length > 1,
      };
    });
}

export function hasBrokenDay(lines: readonly Balanced[]): boolean {
  return daysOf(lines).some(({ isBroken }) => isBroken);
}

/** Checks each day's opening balance against the last one before it and the lines in between. */
export function balanceGaps(lines: readonly Balanced[]): BalanceGap[] {
  const gaps: BalanceGap[] = [];
  let last: { date: IsoDate; balance: Money } | undefined;
  for (const { date, total, opening } of daysOf(lines)) {
    if (last && opening !== undefined && opening !== last.balance)
      gaps.push({ from: last.date, to: date, difference: subtract(opening, last.balance) });
    if (opening !== undefined) last = { date, balance: sum([opening, total]) };
    else if (last) last.balance = sum([last.balance, total]);
  }
  return gaps;
}

/** The bank's balance before and after these lines, if any of their days gives one. */
export function balancesAround(lines: readonly Balanced[]): { opening: Money; closing: Money } | null {
  const days = daysOf(lines);
  const [first, last] = [
    days.findIndex(({ opening }) => opening !== undefined),
    days.findLastIndex(({ opening }) => opening !== undefined),
  ];
  if (first < 0) return null;
  const totalOf = (some: readonly Day[]): Money => sum(some.map(({ total }) => total));
  return {
    opening: subtract(days[first]?.opening ?? ZERO, totalOf(days.slice(0, first))),
    closing: sum([days[last]?.opening ?? ZERO, totalOf(days.slice(last))]),
  };
}
